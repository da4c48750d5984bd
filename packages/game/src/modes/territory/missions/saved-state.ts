import { NOBODY } from "@salient/ecs-core";
import { indexBelow } from "@salient/runtime/kit";
import * as z from "zod";
import { type MissionState, type MissionWorld, STATUSES } from "./mission.ts";

/** What a saved position may hold of this world's mission. */
export function missionStateSchema({ mission, players }: MissionWorld): z.ZodType<MissionState> {
  const whole = z.int().min(0);
  const objective = z.strictObject({
    status: z.enum(STATUSES),
    progress: z.strictObject({ value: z.int(), goal: whole.optional() }).optional(),
  });
  const member = z.strictObject({ id: whole, owner: z.int().min(NOBODY).lt(players) });
  const group = z.strictObject({ total: whole, members: z.array(member) });
  return z.strictObject({
    fired: z.array(whole).length(mission.triggers.length),
    held: z.array(whole).length(mission.holds.length),
    objectives: z.array(objective).length(mission.objectives.length),
    groups: z.array(group).length(mission.names.length),
    stances: z.array(indexBelow(mission.directives.length)),
  });
}
