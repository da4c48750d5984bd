import type { Cell } from "@salient/renderer";

/** Where a cell is, as a screen reader says it. */
export function spokenPlace([x, y]: Cell): string {
  return `Column ${x + 1}, row ${y + 1}`;
}
