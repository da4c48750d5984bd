import * as z from "zod";
import { MAX_STACK } from "../schema/limits.ts";

const whole = z.int().nonnegative();
const ids = z.array(whole);
const sighting = z.object({
  tile: whole,
  owner: whole,
  row: whole,
  count: whole.max(MAX_STACK),
  turn: whole,
});

const memorySchema = z.object({
  /** Which of its level's openings the bot drew. */
  opening: whole.optional(),
  /** The builders' ids, and how many it would like. */
  builders: ids,
  crew: whole.optional(),
  scouts: ids.default([]),
  sightings: z.array(sighting).default([]),
  /** The tile that each wing of the army was bound for. */
  aims: z.array(whole.nullable()).default([]),
});

/** All that a bot keeps from turn to turn. The rest is read from the position. */
export type Memory = z.infer<typeof memorySchema>;

/** An older save holds the builders' ids alone. What makes no sense is forgotten. */
export function recall(saved: unknown): Memory {
  const { data } = memorySchema.safeParse(Array.isArray(saved) ? { builders: saved } : saved);
  return data ?? { builders: [], scouts: [], sightings: [], aims: [] };
}
