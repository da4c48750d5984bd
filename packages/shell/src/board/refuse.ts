import { playSound, toast } from "../index.ts";

/** Tells the player why a click did nothing. */
export function refuse(reason: string): void {
  playSound("refuse");
  toast(reason, "error");
}
