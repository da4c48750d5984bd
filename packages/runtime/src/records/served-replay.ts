/** Where `salient play --replay` serves the file, relative to the page, and the screen that shows it. */
export const SERVED_REPLAY = { path: "served.replay.json", screen: "served-replay" } as const;
