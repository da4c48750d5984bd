/** A match server adds a `<meta>` of this name to the page, so the game need not probe for one. */
export const SERVER_META = "salient-server";

/** `shareUrl` is where other machines find the server, if they can. */
export function announceServer(page: string, shareUrl = ""): string {
  const content = shareUrl.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return page.replace(
    "</head>",
    () => `<meta name="${SERVER_META}" content="${content}" /></head>`,
  );
}

/** How often a server shows each socket that it is still there. */
export const BEAT_MS = 5000;

export const MAX_NAME_LENGTH = 24;
export const MAX_CHAT_LENGTH = 200;

/** Whether a host name, as a URL has it, means this machine and no other. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname);
}
