import { type Bounds, boundsOf } from "../schema.ts";

/** "4", or "3–5". */
export function formatRange(figure: number | Bounds): string {
  const [least, most] = boundsOf(figure);
  return least === most ? String(least) : `${least}–${most}`;
}
