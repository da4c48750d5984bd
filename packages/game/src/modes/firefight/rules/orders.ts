import {
  type Cell,
  type Entity,
  entityById,
  NO_ENTITY,
  NO_TILE,
  type Refusal,
  tileOf,
  type Vector,
} from "@salient/ecs-core";
import type { FirefightOrder } from "../schema.ts";
import { separation } from "./maths.ts";
import { walkOf } from "./movement.ts";
import { freeSpawns, sizeFault, weaponFault } from "./teams.ts";
import {
  cellOfPawn,
  FIRE,
  type FirefightWorld,
  HOLD,
  isMustering,
  kindAt,
  MOVE,
  pawnAt,
} from "./world.ts";

/** A target nearer than this to the pawn's centre gives no direction. */
const LEAST_AIM = 0.001;

/** Records a plan. A later order for a pawn replaces its earlier one. */
export function applyOrder(
  world: FirefightWorld,
  team: number,
  order: FirefightOrder,
): Refusal | null {
  if (order.order === "team") return planTeam(world, team, order.weapons);
  if (isMustering(world)) {
    return { code: "mustering", reason: "Teams are created this round. Pawns act from the next." };
  }
  const pawn = entityById(world, order.pawn);
  if (pawn === NO_ENTITY) {
    return { code: "no-such-pawn", reason: `There is no pawn ${order.pawn} on the map.` };
  }
  if (world.components.Owner.player[pawn] !== team) {
    return { code: "not-your-pawn", reason: `Pawn ${order.pawn} belongs to another team.` };
  }
  switch (order.order) {
    case "move":
      return planMove(world, pawn, order.to);
    case "fire":
      return planFire(world, pawn, order.at);
    case "hold":
      setPlan(world, pawn, HOLD, [0, 0]);
      return null;
  }
}

export function setPlan(
  world: FirefightWorld,
  pawn: Entity,
  action: number,
  [x, y]: Vector,
  steps = 0,
): void {
  const { Plan, Speed } = world.components;
  Plan.action[pawn] = action;
  Plan.x[pawn] = x;
  Plan.y[pawn] = y;
  Speed.saved[pawn] = Speed.movement[pawn] - steps;
}

function planTeam(world: FirefightWorld, team: number, weapons: readonly string[]): Refusal | null {
  if (!world.state.recruits[team]) {
    return { code: "team-exists", reason: "Your team is on the map already." };
  }
  const tooLarge = sizeFault(weapons.length, freeSpawns(world, team).length);
  if (tooLarge) return { code: "team-too-large", reason: tooLarge };
  const unknown = weapons.map((id) => weaponFault(world.tables, id)).find(Boolean);
  if (unknown) return { code: "no-such-weapon", reason: unknown };
  world.state.recruits[team] = [...weapons];
  return null;
}

function planMove(world: FirefightWorld, pawn: Entity, to: Cell): Refusal | null {
  const refusal = moveRefusal(world, pawn, to);
  if (refusal) return refusal;
  setPlan(world, pawn, MOVE, to, walkOf(world, pawn).get(tileOf(world.grid, to))?.steps);
  return null;
}

export function moveRefusal(world: FirefightWorld, pawn: Entity, to: Cell): Refusal | null {
  const tile = tileOf(world.grid, to);
  if (tile === NO_TILE) return { code: "off-map", reason: "That tile is off the map." };
  const { name, stand } = kindAt(world, tile);
  if (!stand) return { code: "cannot-stand", reason: `${name}: no pawn can stand there.` };
  if (pawnAt(world, tile) !== NO_ENTITY) {
    return { code: "occupied", reason: "A pawn is standing there." };
  }
  if (walkOf(world, pawn).has(tile)) return null;
  const movement = world.components.Speed.movement[pawn];
  return { code: "out-of-reach", reason: `That is out of reach with a movement of ${movement}.` };
}

function planFire(world: FirefightWorld, pawn: Entity, at: Vector): Refusal | null {
  if (separation(cellOfPawn(world, pawn), at) < LEAST_AIM) {
    return { code: "no-direction", reason: "A pawn cannot aim at the spot where it stands." };
  }
  setPlan(world, pawn, FIRE, at);
  return null;
}
