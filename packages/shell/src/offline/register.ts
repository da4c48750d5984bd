/** The rest of the game is fetched after this, so that it does not compete with the first screen. */
const DELAY_MS = 2000;

/** Has a production build keep itself for offline play. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  setTimeout(async () => {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Where workers are blocked, the game needs its network and lacks nothing else.
    }
  }, DELAY_MS);
}
