import type { BotDecision, MatchConfig } from "@salient/ecs-core";
import { expose } from "comlink";
import { loadMode } from "../../modes/registry.ts";
import { createThinker, type Question, type Thinker } from "./thinker.ts";

let thinker: Thinker;

const api = {
  async open(modeId: string, config: MatchConfig): Promise<void> {
    thinker = createThinker(await loadMode(modeId), config);
  },
  decide: (question: Question): Promise<BotDecision> => thinker.decide(question),
};

export type BotWorker = typeof api;

expose(api);
