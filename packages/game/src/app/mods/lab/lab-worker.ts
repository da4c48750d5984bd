import type { JsonObject } from "@salient/ecs-core";
import { expose } from "comlink";
import { type EqualGoldTable, fightEqualGold } from "../../../lab/equal-gold.ts";
import { type GameResult, playGame, type Series } from "../../../lab/series.ts";
import { loadMode } from "../../../modes/registry.ts";

const worker = {
  async fight(modeId: string, tables: JsonObject): Promise<EqualGoldTable> {
    return fightEqualGold(await loadMode(modeId), tables);
  },
  async play(series: Series, seed: number): Promise<GameResult> {
    return playGame(await loadMode(series.mode), series, seed);
  },
};

export type LabWorker = typeof worker;

expose(worker);
