// The hot loops of combat, in AssemblyScript. `npm run kernel` compiles them to WebAssembly.
// They must give the same figures as `scan.ts` and `wounds.ts` in `src/systems/combat`.

import { frameArmies } from "./frame";
import { amountsFitInt32, players } from "./host";
import { fireVolley } from "./volley";
import { assessWounds, clearIncoming, collect } from "./wounds";

export { harmUnits } from "./harm";

/** Fills in `wounds`, and says if anyone is hurt. The map must have a unit on it. */
export function resolveFire(): bool {
  return amountsFitInt32 ? resolveFireIn<i32>() : resolveFireIn<f64>();
}

function resolveFireIn<Amount>(): bool {
  frameArmies();
  clearIncoming<Amount>();
  for (let player = 0; player < players; player++) {
    fireVolley<Amount>(player);
    collect<Amount>(player);
  }
  return assessWounds<Amount>();
}
