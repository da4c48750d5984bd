/** A turn at normal speed. The usual 150 of them last seven and a half minutes. */
export const TURN_MS = 3000;
