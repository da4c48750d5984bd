import { hashJson } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import { baselineCombat } from "../contenders/baseline.ts";
import { engineCombat, floorPass } from "../contenders/engine.ts";
import { kootaCombat } from "../contenders/koota.ts";
import { miniplexCombat } from "../contenders/miniplex.ts";
import { type Figure, ratio, type Suite } from "../figure.ts";
import { time } from "../measure.ts";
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
    const outcomes = new Set<string>();
    const times = Object.entries(CONTENDERS).map(([name, create]) => {
      const contender = create(world);
      const figure = time(name, contender.fight, contender.heal);
      contender.heal();
      contender.fight();
      outcomes.add(hashJson(contender.hitPoints()));
      contender.dispose?.();
      if (outcomes.size > 1)
        throw new Error(`${name} ends with other hit points than the baseline.`);
      return figure;
    });
    const [engine] = times.slice(-1);
    const [fastestOther] = times.slice(0, -1).sort((a, b) => a.value - b.value);
    const target = atLeast === undefined ? undefined : { atLeast };
    return [
      ...times,
      time("floor", floorPass(world)),
      ratio("engine against the fastest other", fastestOther, engine, target),
    ];
  };
  return { name: `combat, ${nameOf(scene)}`, run };
}
