// A player's medals, as the browser keeps them and as they are exported.
import * as z from "zod";
import type { MissionWorld } from "../missions/mission.ts";

const MEDALS = ["bronze", "silver", "gold"] as const;
const FORMAT = "salient-river-war";
const VERSION = 1;

const resultSchema = z.object({ medal: z.enum(MEDALS), turns: z.int().min(1) });
const progressSchema = z.record(z.string(), resultSchema);
const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1),
  missions: z.unknown(),
});

export type Medal = (typeof MEDALS)[number];
export type Result = z.infer<typeof resultSchema>;

/** The best medal and the quickest win, by the id of each mission that has been won. */
export type Progress = Readonly<Record<string, Result>>;

/** For a mission that has been won. Each bonus objective makes the medal one better. */
export function resultOf({ mission, state, turnsPlayed }: MissionWorld): Result {
  const bonuses = mission.objectives.filter(
    ({ optional }, index) => optional && state.mission.objectives[index].status === "done",
  );
  return { medal: MEDALS[Math.min(bonuses.length, MEDALS.length - 1)], turns: turnsPlayed };
}

export function bestOfBoth(kept: Progress, added: Progress): Progress {
  const known = new Map(Object.entries(kept));
  const merged = Object.entries(added).map(([id, result]) => {
    const { medal, turns } = known.get(id) ?? result;
    const rank = Math.max(MEDALS.indexOf(medal), MEDALS.indexOf(result.medal));
    return [id, { medal: MEDALS[rank], turns: Math.min(turns, result.turns) }];
  });
  return { ...kept, ...Object.fromEntries(merged) };
}

export function readProgress(stored: unknown): Progress | undefined {
  return progressSchema.safeParse(stored).data;
}

export function exportProgress(missions: Progress): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, missions }, null, 2)}\n`;
}

/** Throws an error that says what is wrong with the file. */
export function importProgress(text: string): Progress {
  const file = fileSchema.safeParse(parseJson(text)).data;
  if (!file) throw new Error("This is not an export of progress in the River War.");
  if (file.version > VERSION) throw new Error("It comes from a newer version of Salient.");
  const progress = readProgress(file.missions);
  if (!progress) throw new Error("Its list of missions is damaged.");
  return progress;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
