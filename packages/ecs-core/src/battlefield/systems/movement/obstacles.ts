import type { Obstacles } from "../../../grid/steps.ts";
import { NOBODY } from "../../../players.ts";
import { perWorld } from "../../../world/per-world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { areAllies } from "../../teams.ts";
import { canAimAt } from "../../vision.ts";

const knownOf = perWorld((world: Battlefield) => new Int8Array(world.ground.moveCost.length));

/** What a player's units plan around: walls, and the enemies that they see. It holds until the next call. */
export function obstaclesOf(world: Battlefield, player: number): Obstacles {
  const { stacks } = world.index;
  if (!world.hasTeams && !world.fog) return { holder: stacks.holder, player };
  const known = knownOf(world);
  known.set(stacks.holder);
  for (let tile = 0; tile < known.length; tile++) {
    if (known[tile] === NOBODY) continue;
    if (areAllies(world, player, known[tile])) known[tile] = player;
    else if (stacks.headcount[tile] > 0 && !canAimAt(world, player, tile))
      known[tile] = stacks.wallAt(tile);
  }
  return { holder: known, player };
}
