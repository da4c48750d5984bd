import { ARRIVED, BLOCKED, type FlowField, type Obstacles } from "../../../grid/flow-field.ts";
import type { Ground } from "../../../grid/ground.ts";
import { perWorld } from "../../../world/per-world.ts";
import { type Entity, FIRST_PIECE } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { listPositions } from "../../positions.ts";
import { groundOf, reaches } from "../../tiles.ts";
import { type Contacts, contactsOf } from "./contact.ts";
import type { Ending, March } from "./march.ts";
import { obstaclesOf } from "./obstacles.ts";
import { routerOf } from "./router.ts";

/** More than any range, so that a goal and a range make one key. */
const RANGES = 256;

/** By unit type: a number that is equal for those that would take the same way, to a tile or into reach. */
const wayNumbersOf = perWorld(({ traits, grounds }: Battlefield) => {
  const numbered = (ways: string[]): number[] => ways.map((way) => ways.indexOf(way));
  const walks = traits.units.map((unit) => grounds.indexOf(grounds[unit.class]));
  const sieges = traits.units.map(
    (unit, type) => `${walks[type]} ${unit.minRange} ${unit.dugInRange}`,
  );
  return { walks, sieges: numbered(sieges) };
});

/** The marches of each player. All are planned before anyone moves, so nobody sees the others' moves. */
export function planMarches(world: Battlefield): March[][] {
  const advancing = world.index.taskCount[Task.advance];
  const positions = advancing > 0 ? listPositions(world) : null;
  return unitsWithTasks(world).map((units, player) => {
    const contacts = positions && contactsOf(world).watchFor(player, positions, advancing);
    const obstacles = obstaclesOf(world, player);
    const marches: March[] = [];
    for (const convoy of formConvoys(world, units, contacts))
      planConvoy(world, convoy, obstacles, contacts, marches);
    return marches;
  });
}

/** For each player. */
function unitsWithTasks({ components, registry, state }: Battlefield): Entity[][] {
  const { task } = components.Unit;
  const { player } = components.Owner;
  const units = state.players.map((): Entity[] => []);
  for (let unit = FIRST_PIECE; unit < registry.size; unit++) {
    if (task[unit] !== Task.idle) units[player[unit]].push(unit);
  }
  return units;
}

/** Groups the walkers that can share a flow field. Those who stand and fire are left out. */
function formConvoys(
  world: Battlefield,
  units: readonly Entity[],
  contacts: Contacts | null,
): Iterable<Entity[]> {
  const { Unit, Position, Damage, Speed } = world.components;
  const { walks, sieges } = wayNumbersOf(world);
  const keysPerWay = world.ground.moveCost.length * RANGES;
  const convoys = new Map<number, Entity[]>();
  for (const unit of units) {
    const task = Unit.task[unit];
    const goal = Unit.goal[unit];
    const isBesieger = task === Task.attack;
    const isFiring = isBesieger
      ? reaches(world, unit, Position.tile[unit], goal)
      : task === Task.advance && contacts?.isEngaged(unit);
    if (isFiring) {
      Speed.saved[unit] = 0;
      continue;
    }
    const way = (isBesieger ? sieges : walks)[Unit.type[unit]];
    const key = way * keysPerWay + goal * RANGES + (isBesieger ? Damage.range[unit] + 1 : 0);
    const convoy = convoys.get(key);
    if (convoy) convoy.push(unit);
    else convoys.set(key, [unit]);
  }
  return convoys.values();
}

function planConvoy(
  world: Battlefield,
  convoy: readonly Entity[],
  obstacles: Obstacles,
  contacts: Contacts | null,
  marches: March[],
): void {
  const { Unit, Position } = world.components;
  const [leader] = convoy;
  const ground = groundOf(world, Unit.type[leader]);
  const router = routerOf(world, ground);
  if (Unit.task[leader] === Task.attack) router.closeIn(obstacles, leader, Unit.goal[leader]);
  else router.walkTo(obstacles, Unit.goal[leader], convoy.length);
  for (const unit of convoy) {
    const march = follow(world, unit, ground, router.fieldFrom(Position.tile[unit]));
    // A unit that starts with an enemy in reach is walking on from a futile fight, and does not halt.
    if (contacts && Unit.task[unit] === Task.advance)
      march.contact = contacts.firstContact(unit, march.path);
    marches.push(march);
  }
}

function follow(world: Battlefield, unit: Entity, ground: Ground, field: FlowField): March {
  const { Position, Speed, Marching } = world.components;
  const { moveCost } = ground;
  const movement = Speed.movement[unit];
  const points = Speed.saved[unit] + Math.min(movement, Marching.pace[unit] || movement);
  const start = Position.tile[unit];
  let steps = 0;
  let next = field.next(start);
  for (let left = points; next >= 0 && moveCost[next] <= left; next = field.next(next)) {
    left -= moveCost[next];
    steps++;
  }
  const ending: Ending =
    next === ARRIVED ? "arrived" : next === BLOCKED ? "blocked" : "out-of-points";
  const path = field.pathFrom(start, steps);
  return {
    unit,
    ground,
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
