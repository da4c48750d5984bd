import type { BotDecision, JsonObject, MatchConfig, Mode } from "@salient/ecs-core";
import {
  type EqualGoldTable,
  fightEqualGold,
  type GameResult,
  playGame,
  type Series,
} from "@salient/runtime";
import { expose } from "comlink";
import { createThinker, type Question, type Thinker } from "./session/thinker.ts";

/** What a game does off the page's thread: its bots think, and the lab plays its matches. */
export interface GameWorker {
  open(config: MatchConfig): void;
  decide(question: Question): Promise<BotDecision>;
  fight(tables: JsonObject): EqualGoldTable;
  play(series: Series, seed: number): GameResult;
}

/** The whole body of a game's worker. */
export function runWorker(mode: Mode): void {
  let thinker: Thinker;
  const worker: GameWorker = {
    open(config) {
      thinker = createThinker(mode, config);
    },
    decide: (question) => thinker.decide(question),
    fight: (tables) => fightEqualGold(mode, tables),
    play: (series, seed) => playGame(mode, series, seed),
  };
  expose(worker);
}
