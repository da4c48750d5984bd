import { botsOf, type Json, type JsonObject, type Mode } from "@salient/ecs-core";
import * as z from "zod";
import { once } from "../files/shape/shape.ts";
import { MAX_SEAT_LENGTH } from "../seat.ts";
import type { Replay, Save } from "./record.ts";

const count = z.int().min(0);
// Both come out of `JSON.parse`, so they need no look inside.
const json = z.custom<Json>();
const jsonObject: z.ZodType<JsonObject> = z.record(z.string(), json);

const snapshot = z.object({
  turnsPlayed: count,
  outcome: z.object({ winner: count.nullable(), reason: z.string() }).nullable(),
  nextId: count,
  random: z.array(z.int()).length(4),
  state: jsonObject,
  columns: z.record(z.string(), z.array(z.number())),
});

/** The contents of one mode's files. */
export const recordSchemas = once(
  (mode: Mode): { replay: z.ZodType<Replay>; save: z.ZodType<Save> } => {
    const { tables, setup, order } = mode.schemas;
    const orders = z.array(z.object({ player: count, order }));
    const turns = z.array(
      z.object({ orders, dice: z.array(z.int()).optional(), resigned: z.array(count).optional() }),
    );
    const replay = z.object({
      mode: z.string(),
      config: z.object({ tables, setup, seed: z.number() }),
      seats: z.array(z.string().min(1).max(MAX_SEAT_LENGTH)),
      turns,
      hashes: z.array(z.string()),
    });
    const save = replay.extend({
      // A save is played on, so its bots must be the game's own.
      seats: z.array(z.enum(["human", ...botsOf(mode).keys()])),
      snapshot,
      pending: orders,
      ready: z.array(count),
      memories: z.array(json),
      script: turns,
      ownMods: z.array(z.object({ name: z.string(), content: z.string() })).optional(),
    });
    return { replay, save };
  },
);
