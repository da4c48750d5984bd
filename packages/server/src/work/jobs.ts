// What runs on the worker threads: all work whose length a client can choose.
import {
  type Bot,
  type BotDecision,
  type BotRunner,
  botsOf,
  createBotRunner,
  createRandom,
  type Json,
  Match,
  type ModeTypes,
  type Snapshot,
} from "@salient/ecs-core";
import { loadMode } from "@salient/runtime";
import { LRUCache } from "lru-cache";
import { type InputOf, type OutputOf, runStep, type StepName } from "./steps.ts";

export { survey } from "./survey.ts";

/** Which match a job is for. */
export interface Subject {
  readonly matchId: string;
  readonly mode: string;
  /** As JSON, which a thread reads only if it has not met the match lately. */
  readonly config: string;
}

export interface ThinkJob extends Subject {
  readonly snapshot: Snapshot;
  readonly level: string;
  readonly player: number;
  readonly memory: Json;
  readonly dice: readonly number[];
}

export interface StepJob<Name extends StepName = StepName> extends Subject {
  readonly name: Name;
  readonly input: InputOf<Name>;
}

/** Worlds are slow to build, so each thread keeps the latest: six of the largest, or many small. */
const KEPT = { maxSize: 6 * 128 * 128, max: 256, ttl: 60_000, ttlAutopurge: true };
const runners = new LRUCache<string, BotRunner>(KEPT);
const matches = new LRUCache<string, Match>(KEPT);

export async function think(job: ThinkJob): Promise<BotDecision> {
  const mode = await loadMode(job.mode);
  const bot = botsOf(mode).get(job.level) ?? mode.bots.normal;
  // By default a bot's choices follow from the seed, so an opponent could work out its orders.
  const secretive: Bot<ModeTypes> = {
    decide(turn) {
      const { grid, random } = turn.world;
      runners.set(job.matchId, runner, { size: grid.width * grid.height });
      random.set(createRandom(0, ...job.dice));
      return bot.decide({ ...turn, random: createRandom(...job.dice) });
    },
  };
  const runner = runners.get(job.matchId) ?? createBotRunner(mode, JSON.parse(job.config));
  const { orders, memory = null } = runner(secretive, job.snapshot, job.player, job.memory);
  // As a journal would give them back.
  return JSON.parse(JSON.stringify({ orders: [...orders], memory }));
}

export async function step<Name extends StepName>(job: StepJob<Name>): Promise<OutputOf<Name>> {
  const kept = job.name === "start" ? undefined : matches.get(job.matchId);
  const match = kept ?? new Match(await loadMode(job.mode), JSON.parse(job.config));
  // If the step fails half way, the match is not kept.
  matches.delete(job.matchId);
  const output = await runStep(match, job.name, job.input);
  matches.set(job.matchId, match, { size: match.world.grid.width * match.world.grid.height });
  return output;
}
