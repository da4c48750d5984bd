import { ARRIVED, BLOCKED } from "../../../grid/steps.ts";
import { NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { listPositions } from "../../positions.ts";
import { type Contacts, contactsOf } from "./contact.ts";
import { type Convoy, convoysOf } from "./convoys.ts";
import { Ending, type Marches, marchesOf } from "./marches.ts";
import { obstaclesOf } from "./obstacles.ts";
import type { Router } from "./router.ts";
import { routeConvoys } from "./routing.ts";

/** All marches are planned before anyone moves, so nobody sees the others' moves. */
export function planMarches(world: Battlefield): Marches {
  const { taskCount, unitCount } = world.index;
  const advancing = taskCount[Task.advance];
  const positions = advancing > 0 ? listPositions(world) : null;
  const marches = marchesOf(world);
  const convoys = convoysOf(world);
  marches.clear(unitCount - taskCount[Task.idle]);
  convoys.gather();
  for (let player = 0; player < world.players; player++) {
    const contacts = positions && contactsOf(world).watchFor(player, positions, advancing);
    const formed = convoys.form(player, contacts);
    routeConvoys(world, formed, obstaclesOf(world, player), (convoy, router) =>
      planConvoy(world, convoy, router, contacts),
    );
    marches.first[player + 1] = marches.count;
  }
  return marches;
}

function planConvoy(
  world: Battlefield,
  { leader }: Convoy,
  router: Router,
  contacts: Contacts | null,
): void {
  const { Position, Speed, Marching, Unit } = world.components;
  const { moveCost } = router.ground;
  const { nextUnit } = convoysOf(world);
  const marches = marchesOf(world);
  for (let unit = leader; unit !== NO_ENTITY; unit = nextUnit[unit]) {
    const movement = Speed.movement[unit];
    const points = Speed.saved[unit] + Math.min(movement, Marching.pace[unit] || movement);
    const start = Position.tile[unit];
    const way = router.wayFrom(start);
    const path = marches.tileCount;
    marches.append(start, 0);
    let next = way.next(start);
    for (let spent = 0; next >= 0 && spent + moveCost[next] <= points; next = way.next(next)) {
      spent += moveCost[next];
      marches.append(next, spent);
    }
    const steps = marches.tileCount - path - 1;
    const march = marches.count++;
    marches.unit[march] = unit;
    marches.points[march] = points;
    marches.path[march] = path;
    marches.pathSteps[march] = steps;
    marches.ending[march] =
      next === ARRIVED ? Ending.arrived : next === BLOCKED ? Ending.blocked : Ending.outOfPoints;
    const mayHalt = contacts !== null && steps > 0 && Unit.task[unit] === Task.advance;
    marches.contact[march] = mayHalt ? contacts.firstContact(unit, marches.tiles, path, steps) : 0;
  }
}
