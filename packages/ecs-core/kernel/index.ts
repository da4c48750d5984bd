// The hot loops of combat and movement, in AssemblyScript. `npm run kernel` compiles them to WebAssembly.
// Each has a plain twin in `src`, and must give the same figures.

import { fitTable } from "./diamond-table";
import { frameArmies } from "./frame";
import { amountsFitInt32, players } from "./host";
import { fireVolley } from "./volley";
import { assessWounds, clearIncoming } from "./wounds";

export { fitQueues, measureCosts } from "./flow-field";
export { harmUnits } from "./harm";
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
