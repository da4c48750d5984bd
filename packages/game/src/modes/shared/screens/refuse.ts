import { playSound, toast } from "../../../app/index.ts";

/** Tells the player why a click did nothing. */
export function refuse(reason: string): void {
  playSound("refuse");
  toast(reason, "error");
}
