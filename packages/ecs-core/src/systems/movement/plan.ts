import type { Battlefield } from "../../battlefield/battlefield.ts";
import { listPositions } from "../../battlefield/positions.ts";
import { reaches } from "../../battlefield/tiles.ts";
import { Task } from "../../components/warfare.ts";
import { ARRIVED, BLOCKED, type FlowField } from "../../grid/flow-field.ts";
import type { Tile } from "../../grid/grid.ts";
import { type Entity, FIRST_PIECE } from "../../world/world.ts";
import { enemyTiles, Lookout } from "./lookout.ts";
import type { Ending, March } from "./march.ts";
import { routerOf } from "./router.ts";

/** More than any range, so that a goal and a range make one key. */
const RANGES = 256;

/** The marches of each player. All are planned before anyone moves, so nobody sees the others' moves. */
export function planMarches(world: Battlefield): March[][] {
  const isAnyAdvancing = world.index.taskCount[Task.advance] > 0;
  const positions = isAnyAdvancing ? listPositions(world) : null;
  return unitsWithOrders(world).map((units, player) => {
    const enemies = positions ? enemyTiles(positions, player) : [];
    const marches = findPaths(world, player, dropWaiting(world, units, enemies));
    if (positions) findContacts(world, marches, enemies);
    return marches;
  });
}

function unitsWithOrders(world: Battlefield): Entity[][] {
  const { task } = world.components.Unit;
  const { player } = world.components.Owner;
  const byPlayer = world.state.players.map((): Entity[] => []);
  for (let unit = FIRST_PIECE; unit < world.registry.size; unit++) {
    if (task[unit] !== Task.idle) byPlayer[player[unit]].push(unit);
  }
  return byPlayer;
}

/** Leaves out the units that stand and fire: besiegers in range, and advancing units in a fight. */
function dropWaiting(
  world: Battlefield,
  units: readonly Entity[],
  enemies: readonly Tile[],
): Entity[] {
  const { Unit, Position, Speed, Wounds } = world.components;
  // Before the first turn nobody has fired, so every enemy is worth a try.
  const worthFiring = enemies.filter((tile) => world.turnsPlayed === 0 || Wounds.perUnit[tile] > 0);
  const lookout = new Lookout(world, worthFiring, units.length);
  return units.filter((unit) => {
    const tile = Position.tile[unit];
    const isWaiting =
      Unit.task[unit] === Task.attack
        ? reaches(world, unit, tile, Unit.goal[unit])
        : Unit.task[unit] === Task.advance && lookout.seesAny(unit, tile);
    if (isWaiting) Speed.saved[unit] = 0;
    return !isWaiting;
  });
}

function findPaths(world: Battlefield, player: number, units: readonly Entity[]): March[] {
  const { Unit, Position } = world.components;
  const router = routerOf(world);
  const marches: March[] = [];
  for (const convoy of groupIntoConvoys(world, units)) {
    const [leader] = convoy;
    if (Unit.task[leader] === Task.attack) router.closeIn(leader, Unit.goal[leader]);
    else router.walkTo(player, Unit.goal[leader]);
    for (const unit of convoy)
      marches.push(follow(world, unit, router.fieldFrom(Position.tile[unit])));
  }
  return marches;
}

function groupIntoConvoys(world: Battlefield, units: readonly Entity[]): Iterable<Entity[]> {
  const { Unit, Damage } = world.components;
  const convoys = new Map<number, Entity[]>();
  for (const unit of units) {
    const key =
      Unit.goal[unit] * RANGES + (Unit.task[unit] === Task.attack ? Damage.range[unit] + 1 : 0);
    const convoy = convoys.get(key);
    if (convoy) convoy.push(unit);
    else convoys.set(key, [unit]);
  }
  return convoys.values();
}

function follow(world: Battlefield, unit: Entity, field: FlowField): March {
  const { Position, Speed } = world.components;
  const { moveCost } = world.ground;
  const points = Speed.saved[unit] + Speed.movement[unit];
  const path = [Position.tile[unit]];
  let next = field.next(path[0]);
  for (let left = points; next >= 0 && moveCost[next] <= left; next = field.next(next)) {
    left -= moveCost[next];
    path.push(next);
  }
  const ending: Ending =
    next === ARRIVED ? "arrived" : next === BLOCKED ? "blocked" : "out-of-points";
  return {
    unit,
    points,
    path,
    ending,
    contact: 0,
    route: path,
    steps: 0,
    isSaving: false,
    previousArrival: -1,
  };
}

/** An advancing unit halts as an enemy comes into reach, unless it is walking on from a futile fight. */
function findContacts(
  world: Battlefield,
  marches: readonly March[],
  enemies: readonly Tile[],
): void {
  const lookout = new Lookout(world, enemies, marches.length);
  for (const march of marches) {
    if (world.components.Unit.task[march.unit] !== Task.advance) continue;
    march.contact = Math.max(
      0,
      march.path.findIndex((tile) => lookout.seesAny(march.unit, tile)),
    );
  }
}
