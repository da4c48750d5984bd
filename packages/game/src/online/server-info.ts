/** The game ships this file with `isServer: false`, and a match server answers in its place. */
export const SERVER_INFO_PATH = "server.json";

export interface ServerInfo {
  readonly isServer: boolean;
  /** Where other machines find the server, if they can. */
  readonly publicUrl?: string;
}

/** How often a server shows each socket that it is still there. */
export const BEAT_MS = 5000;

export const MAX_NAME_LENGTH = 24;

/** Whether a host name, as a URL has it, means this machine and no other. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(hostname);
}
