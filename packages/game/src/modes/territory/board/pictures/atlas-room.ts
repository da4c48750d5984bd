/** An atlas's largest side, less what its shelves may waste. */
const USABLE_PIXELS = 3600;
/** The side of the largest frame, in world units. */
const FRAME_UNITS = 88;
const GUTTER_PIXELS = 24;

/** The highest resolution at which so many frames fit in one atlas. */
export function atlasRoom(frames: number): number {
  return (USABLE_PIXELS / Math.sqrt(frames) - GUTTER_PIXELS) / FRAME_UNITS;
}
