import { hashJson } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import { baselineCombat } from "../contenders/baseline.ts";
import type { Contender } from "../contenders/contender.ts";
import { engineCombat, floorPass } from "../contenders/engine.ts";
import { kootaCombat } from "../contenders/koota.ts";
import { miniplexCombat } from "../contenders/miniplex.ts";
import { type Figure, ratio, type Suite } from "../figure.ts";
import { race } from "../measure.ts";
import { nameOf, type Scene, standingBattle } from "../scenes.ts";

const CONTENDERS = {
  baseline: baselineCombat,
  miniplex: miniplexCombat,
  koota: kootaCombat,
  engine: engineCombat,
};

/** One turn of combat in a standing battle. It fails unless all contenders agree on every hit point. */
export function combatSuite(scene: Scene, atLeast?: number): Suite {
  const run = (): Figure[] => {
    const world = territoryMode.createWorld(standingBattle(scene));
    const contenders = Object.entries(CONTENDERS).map(([name, create]) => ({
      name,
      contender: create(world),
    }));
    checkAgreement(contenders);
    const [floor, ...times] = race([
      { label: "floor", work: floorPass(world) },
      ...contenders.map(({ name, contender }) => ({
        label: name,
        work: contender.fight,
        reset: contender.heal,
      })),
    ]);
    for (const { contender } of contenders) contender.dispose?.();
    const [engine] = times.slice(-1);
    const [fastestOther] = times.slice(0, -1).sort((a, b) => a.value - b.value);
    const target = atLeast === undefined ? undefined : { atLeast };
    return [
      ...times,
      floor,
      ratio("engine against the fastest other", fastestOther, engine, target),
    ];
  };
  return { name: `combat, ${nameOf(scene)}`, run };
}

function checkAgreement(contenders: readonly { name: string; contender: Contender }[]): void {
  const outcomes = new Set<string>();
  for (const { name, contender } of contenders) {
    contender.fight();
    outcomes.add(hashJson(contender.hitPoints()));
    contender.heal();
    if (outcomes.size > 1) throw new Error(`${name} ends with other hit points than the baseline.`);
  }
}
