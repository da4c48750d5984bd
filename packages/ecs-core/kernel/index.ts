// The hot loops of combat and movement, in AssemblyScript. `npm run kernel` compiles them to WebAssembly.
// Each has a plain twin in `src`, and must give the same figures.

import { fitTable } from "./diamond-table";
import { clear, seed } from "./flow-fields";
import { frameArmies } from "./frame";
import { amountsFitInt32, players } from "./host";
import { choose } from "./steps";
import { spread } from "./sweeps";
import { fireVolley } from "./volley";
import { assessWounds, clearIncoming } from "./wounds";

export { spreadDistances } from "./distances";
export { harmUnits } from "./harm";
export { tracePaths } from "./paths";
export {
  addPoints,
  addRings,
  clearTable,
  readPoints,
  readRings,
  sweepDown,
  sweepUp,
} from "./rings";

/** The shortcut for plain fire. It fills in `wounds`, and says if anyone is hurt. The map must have a unit on it. */
export function resolveFire(): bool {
  return amountsFitInt32 ? resolveFireIn<i32>() : resolveFireIn<f64>();
}

function resolveFireIn<Amount>(): bool {
  frameArmies();
  fitTable();
  clearIncoming<Amount>();
  for (let player = 0; player < players; player++) {
    fireVolley<Amount>(player);
  }
  return assessWounds<Amount>();
}

export function clearFields(isShort: bool, player: i32, lowBits: i32): void {
  if (isShort) clear<u16>(player, lowBits);
  else clear<u32>(player, lowBits);
}

export function seedField(isShort: bool, lane: i32, tile: i32): void {
  if (isShort) seed<u16>(lane, tile);
  else seed<u32>(lane, tile);
}

export function spreadFields(isShort: bool): bool {
  return isShort ? spread<u16>() : spread<u32>();
}

export function chooseSteps(isShort: bool, lowBits: i32, dearestStep: i32): bool {
  return isShort ? choose<u16, i16>(lowBits, dearestStep) : choose<u32, i32>(lowBits, dearestStep);
}
