import type { SnapshotJson } from "@salient/ecs-core";
import {
  checkApart,
  checkPresent,
  indexBelow,
  savedPieces,
  savedState,
  toThousandths,
} from "@salient/runtime/kit";
import * as z from "zod";
import { MAX_FIGURE, SIDES } from "../schema.ts";
import { type CampaignWorld, COMPUTER, PLAYER, type State } from "./world.ts";

export function checkPosition(start: CampaignWorld, position: SnapshotJson): void {
  savedState(stateSchema(start), position);
  const { maxHealth, maxRank, startColumns, boardSize } = start.tables.rules;
  const characters = savedPieces(start, position, "character");
  const room = SIDES.map(() => startColumns * boardSize);
  for (const character of characters) {
    const { side, move, reach } = character.rowOf("Character.kind", start.classes);
    const owner = character.figure("Owner.player", SIDES.indexOf(side));
    character.check(room[owner]-- > 0, "is one more than its side's start columns hold");
    character.checkHealth(toThousandths(maxHealth));
    character.figure("Character.rank", 1, maxRank);
    character.figure("Character.defence", 0, toThousandths(MAX_FIGURE));
    character.figure("Damage.amount", 0, toThousandths(MAX_FIGURE));
    character.figure("Damage.range", reach);
    character.figure("Speed.movement", move);
  }
  checkApart(characters);
  checkPresent(position, [PLAYER, COMPUTER], characters, "character");
}

function stateSchema({ levels }: CampaignWorld): z.ZodType<State> {
  return z.strictObject({
    level: z.int().min(1).max(levels.length),
    toMove: indexBelow(SIDES.length),
    scores: z.array(z.int().min(0)).length(SIDES.length),
    intent: z.null(),
  });
}
