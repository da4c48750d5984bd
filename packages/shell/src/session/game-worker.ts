import type { BotDecision, JsonObject, MatchConfig, Mode } from "@salient/ecs-core";
import {
  type EqualGoldTable,
  fightEqualGold,
  type GameResult,
  playGame,
  type Series,
} from "@salient/runtime";
import { type Endpoint, expose } from "comlink";
import { createThinker, type Question, type Thinker } from "./thinker.ts";

/** What a game does off the page's thread: its bots think, and the lab plays its matches. */
export interface GameJobs {
  open(config: MatchConfig): Promise<void>;
  decide(question: Question): Promise<BotDecision>;
  fight(
    tables: JsonObject,
    onProgress?: (done: number, pairs: number) => void,
  ): Promise<EqualGoldTable>;
  play(series: Series<string>, seed: number): Promise<GameResult>;
}

/** The whole body of a game's worker. Call it before any `await`, or the first job is lost. */
export function runWorker(mode: Mode | Promise<Mode>): void {
  serveJobs(mode);
}

export function serveJobs(mode: Mode | Promise<Mode>, endpoint?: Endpoint): void {
  let thinker: Thinker;
  const jobs: GameJobs = {
    async open(config) {
      thinker = createThinker(await mode, config);
    },
    decide: (question) => thinker.decide(question),
    fight: async (tables, onProgress) =>
      fightEqualGold(
        await mode,
        tables,
        undefined,
        onProgress && ((...count) => onProgress(...count)),
      ),
    play: async (series, seed) => playGame(await mode, series, seed),
  };
  expose(jobs, endpoint);
}
