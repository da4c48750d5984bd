import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { listPositions } from "../../positions.ts";
import { contactsOf } from "./contact.ts";
import { convoysOf } from "./convoys.ts";
import { type Marches, marchesOf } from "./marches.ts";
import { obstaclesOf } from "./obstacles.ts";
import { routeConvoys } from "./routing.ts";

/** All marches are planned before anyone moves, so nobody sees the others' moves. */
export function planMarches(world: Battlefield): Marches {
  const { taskCount, unitCount } = world.index;
  const advancing = taskCount[Task.advance];
  const positions = advancing > 0 ? listPositions(world) : null;
  const marches = marchesOf(world);
  const convoys = convoysOf(world);
  marches.clear(unitCount - taskCount[Task.idle]);
  for (let player = 0; player < world.players; player++) {
    const contacts = positions && contactsOf(world).watchFor(player, positions, advancing);
    routeConvoys(world, convoys.form(player, contacts, marches), obstaclesOf(world, player));
    marches.first[player + 1] = marches.count;
    marches.contact.fill(0, marches.first[player], marches.count);
    contacts?.markContacts(marches, player);
  }
  return marches;
}
