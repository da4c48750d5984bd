import type { SnapshotJson } from "@salient/ecs-core";
import {
  cell,
  checkApart,
  checkTerrain,
  contradiction,
  indexBelow,
  savedPieces,
  savedState,
} from "@salient/runtime/kit";
import * as z from "zod";
import { MAX_HEALTH, MAX_MOVEMENT } from "../schema.ts";
import { type FirefightWorld, HOLD, kindAt, type State } from "./world.ts";

export function checkPosition(start: FirefightWorld, position: SnapshotJson): void {
  const { recruits } = savedState(stateSchema(start), position);
  // Teams are created in the first round, so they wait only as the set-up left them.
  const waiting = position.turnsPlayed === 0 ? start.state.recruits : recruits.map(() => null);
  if (JSON.stringify(recruits) !== JSON.stringify(waiting)) {
    throw contradiction(
      ["state", "recruits"],
      "These are not the teams that are still to be created.",
    );
  }
  checkTerrain(start, position);
  const pawns = savedPieces(start, position, "pawn");
  for (const pawn of pawns) {
    const { damage, range } = pawn.rowOf("Armament.weapon", start.weapons);
    pawn.checkHealth(MAX_HEALTH);
    pawn.figure("Damage.amount", damage);
    pawn.figure("Damage.range", range);
    pawn.figure("Speed.saved", pawn.figure("Speed.movement", 0, MAX_MOVEMENT));
    pawn.figure("Plan.action", HOLD);
    pawn.check(!recruits[pawn.owner()], "is in a team that is still to be created");
    pawn.check(kindAt(start, pawn.tile).stand, "stands where no pawn can");
    const isOnFreeSpawn = recruits.some(
      (team, index) => team && start.spawns[index].includes(pawn.tile),
    );
    const hasMoved = !start
      .pawns()
      .some((first) => start.components.Position.tile[first] === pawn.tile);
    pawn.check(!(isOnFreeSpawn && hasMoved), "stands on the spawn tile of a team to come");
  }
  checkApart(pawns);
  const teams = recruits.filter(
    (weapons, team) => weapons || pawns.some((pawn) => pawn.owner() === team),
  );
  if (!position.outcome && teams.length < 2) {
    throw contradiction([], "The match goes on, but fewer than two teams are left.");
  }
}

function stateSchema({ players, weapons }: FirefightWorld): z.ZodType<State> {
  const weapon = z.enum(weapons.map(({ id }) => id));
  const point = z.tuple([z.number(), z.number()]);
  const shot = z.strictObject({
    pawn: z.int(),
    team: indexBelow(players),
    weapon,
    from: cell,
    aim: point,
    error: z.number(),
    to: point,
    tiles: z.array(cell),
    end: z.enum(["pawn", "wall", "edge", "range"]),
    hit: z.int().nullable(),
  });
  return z.strictObject({
    recruits: z.array(z.array(weapon).nullable()).length(players),
    shots: z.array(shot),
    kills: z.array(z.int().min(0)).length(players),
  });
}
