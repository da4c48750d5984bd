import type { JsonObject, Mode } from "@salient/ecs-core";
import { type EqualGoldTable, fightEqualGold } from "@salient/runtime";
import { startProgress } from "../progress.ts";

export function fightWithProgress(mode: Mode, tables: JsonObject, gold?: number): EqualGoldTable {
  const progress = startProgress(1, "fights");
  try {
    return fightEqualGold(mode, tables, gold, (done, pairs) => {
      progress.setTotal(pairs);
      progress.update(done);
    });
  } finally {
    progress.stop();
  }
}
