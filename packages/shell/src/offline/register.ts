/** The rest of the game is fetched after this, so that it does not compete with the first screen. */
const DELAY_MS = 2000;

/** Has a build keep itself for offline play, if its page names a service worker. */
export function keepForOffline(): void {
  const script = document.querySelector<HTMLMetaElement>('meta[name="salient-offline"]')?.content;
  if (!script || !("serviceWorker" in navigator)) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register(script);
    } catch {
      // Where workers are blocked, the game needs its network and lacks nothing else.
    }
  }, DELAY_MS);
}
