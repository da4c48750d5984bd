import type { SnapshotJson } from "@salient/ecs-core";
import {
  checkApart,
  checkPresent,
  indexBelow,
  savedPieces,
  savedState,
} from "@salient/runtime/kit";
import * as z from "zod";
import { PLAYERS } from "./rules/opening.ts";
import type { DuelWorld } from "./rules/world.ts";
import { MAX_FIGURE } from "./schema.ts";

export function checkPosition(start: DuelWorld, position: SnapshotJson): void {
  const state = z.strictObject({
    intent: z.null(),
    fightTurns: indexBelow(position.turnsPlayed + 1),
  });
  const { fightTurns } = savedState(state, position);
  const creatures = savedPieces(start, position, "creature");
  for (const creature of creatures) {
    const first = creatures.find((other) => other.owner() === creature.owner());
    creature.check(creature === first, "is its player's second creature");
    creature.rowOf("Creature.kind", start.creatureIds);
    creature.checkHealth(MAX_FIGURE);
    creature.figure("Damage.amount", 0, MAX_FIGURE);
    creature.figure("Speed.movement", 1, MAX_FIGURE);
    creature.figure("Creature.energy", 0, start.tables.rules.fullEnergy);
  }
  const items = savedPieces(start, position, "item");
  for (const item of items) item.rowOf("Item.kind", start.itemIds);
  checkApart([...creatures, ...items]);
  if (fightTurns > 0) checkPresent(position, PLAYERS, creatures, "creature");
}
