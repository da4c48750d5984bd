/** A turn at normal speed. A rout of 68 turns lasts five minutes, and the full 150 just over eleven. */
export const TURN_MS = 4500;
