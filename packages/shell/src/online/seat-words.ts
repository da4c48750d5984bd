import type { SeatStatus } from "@salient/runtime";
import { seatName } from "../side.tsx";

/** Who is in a seat, as the viewer would put it. Empty for another person who gave no name. */
export function occupantOf({ kind, name }: SeatStatus, isViewer: boolean): string {
  if (kind !== "human") return `${seatName(kind)} bot`;
  if (isViewer) return name ? `You (${name})` : "You";
  return name ?? "";
}
