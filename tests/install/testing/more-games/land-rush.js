// A variant of Territory with no drawing code, which the second player wins on the third turn.
import { currentTurn } from "@salient/ecs-core";
import { territoryVariant } from "@salient/game";

function rush(world) {
  if (currentTurn(world) === 3) world.outcome = { winner: 1, reason: "land-rush" };
}

export default territoryVariant({ id: "land-rush", name: "Land Rush", after: { victory: [rush] } });
