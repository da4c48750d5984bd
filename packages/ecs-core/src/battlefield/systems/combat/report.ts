// Who fired at whom, which the sums never work out. Its cost grows with the shots that it lists.
import type { Tile } from "../../../grid/grid.ts";
import { NOBODY } from "../../../players.ts";
import { type Entity, NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import type { BattleEvent } from "../../events.ts";
import { isUnit } from "../../piece-index.ts";
import { findTargets } from "../../targets.ts";
import { formSquads, type Squads } from "./squads.ts";
import { shareOf, weightAt } from "./volleys.ts";

/** From this many units on, a brief account leaves the shots to `traceShots`. */
const CROWD = 1000;

/** Tells of the fire before it lands. The function that it returns tells of the hits, afterwards. */
export function reportFire(
  world: Battlefield,
  besiegers: readonly Entity[],
  formed: Squads | null,
): (() => void) | null {
  const events = world.events ?? [];
  if (world.isBrief && world.index.unitCount >= CROWD) {
    events.push({ type: "barrage", owner: NOBODY });
    return null;
  }
  const squads = formed ?? formSquads(world, besiegers);
  const incoming = new Float64Array(squads.positions.count);
  for (let squad = 0; squad < squads.count; squad++) {
    if (squads.shooters[squad] > 0) reportVolley(world, squads, squad, incoming);
  }
  const hits = [...incoming.keys()]
    .filter((position) => incoming[position] > 0)
    .map((position) => {
      const at = squads.positions.tile[position];
      const owner = world.index.stacks.holder[at];
      return { position, at, owner, before: healthAt(world, squads, position) };
    });
  // The hits are told before the deaths that they cause.
  const firstDeath = events.length;
  return () => {
    const deaths = events.splice(firstDeath);
    for (const { position, at, owner, before } of hits) {
      const lost = before - healthAt(world, squads, position);
      events.push({ type: "stack-hit", at, owner, incoming: incoming[position], lost });
    }
    for (const death of deaths) events.push(death);
  };
}

function reportVolley(
  world: Battlefield,
  squads: Squads,
  squad: number,
  incoming: Float64Array,
): void {
  const from = squads.positions.tile[squads.position[squad]];
  const shooter = { from, owner: world.index.stacks.holder[from], unitType: squads.type[squad] };
  const targets = findTargets(world, squads.positions, { ...shooter, reach: squads.reach[squad] });
  if (targets.length === 0) return;
  const weight = targets.reduce((sum, tile) => sum + weightAt(world, tile), 0);
  const count = squads.shooters[squad];
  const shares = targets.map((tile) => count * meanShare(world, squads, squad, tile, weight));
  targets.forEach((tile, target) => {
    incoming[squads.positionOfTile[tile]] += shares[target];
  });
  const fired: BattleEvent = { type: "fired", ...shooter, count, targets, share: shares[0] };
  const isEven = shares.every((share) => share === shares[0]);
  const share = shares.reduce((sum, each) => sum + each) / shares.length;
  world.events?.push(isEven ? fired : { ...fired, share, shares });
}

/** What one unit of the squad puts on the tile. Where classes share it, the mean over its units. */
function meanShare(
  world: Battlefield,
  squads: Squads,
  squad: number,
  tile: Tile,
  weight: number,
): number {
  const position = squads.positionOfTile[tile];
  let sum = 0;
  for (let target = squads.first[position]; target < squads.first[position + 1]; target++) {
    const unitClass = world.traits.units[squads.type[target]].class;
    sum += shareOf(world, squads, squad, unitClass, weight) * squads.size[target];
  }
  return (sum * weightAt(world, tile)) / world.index.stacks.headcount[tile];
}

function healthAt(world: Battlefield, squads: Squads, position: number): number {
  let health = 0;
  for (let unit = squads.firstUnit[position]; unit !== NO_ENTITY; unit = squads.nextUnit[unit]) {
    if (isUnit(world, unit)) health += world.components.Health.hp[unit];
  }
  return health;
}
