import {
  type BotDecision,
  botsOf,
  createBotRunner,
  type Json,
  type MatchConfig,
  type Mode,
  type Snapshot,
} from "@salient/ecs-core";

export interface Question {
  readonly level: string;
  readonly snapshot: Snapshot;
  readonly player: number;
  readonly memory: Json;
}

/** Where the bots of one match do their thinking. */
export interface Thinker {
  decide(question: Question): Promise<BotDecision>;
  dispose(): void;
}

/** Thinks on the calling thread. */
export function createThinker(mode: Mode, config: MatchConfig): Thinker {
  const run = createBotRunner(mode, config);
  return {
    decide: async ({ level, snapshot, player, memory }) =>
      run(botsOf(mode).get(level) ?? mode.bots.normal, snapshot, player, memory),
    dispose(): void {},
  };
}
