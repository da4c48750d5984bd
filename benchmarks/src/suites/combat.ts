import { type Battlefield, hashJson } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import type { Bench, Suite } from "../bench.ts";
import { baselineCombat } from "../contenders/baseline.ts";
import type { Contender } from "../contenders/contender.ts";
import { engineCombat, floorPass } from "../contenders/engine.ts";
import { type Figure, ratio } from "../figure.ts";
import { race } from "../measure.ts";
import { nameOf, type Scene, standingBattle, withoutKernel } from "../scenes.ts";

const LONG_FROM_UNITS = 1_000_000;

/**
 * One turn of combat in a standing battle. It fails unless all contenders agree on every hit point.
 * The baseline and the peers share one range scan, so the ratio is of algorithms, not of libraries.
 */
export function combatSuite(scene: Scene, atLeast?: number): Suite {
  const run = ({ tables, isClassic, peers }: Bench): Figure[] => {
    const config = standingBattle(tables, scene);
    const world = territoryMode.createWorld(config);
    const scanners: [string, (source: Battlefield) => Contender][] = [
      ["baseline", baselineCombat],
      ...Object.entries(peers).map(([name, { combat }]): (typeof scanners)[0] => [name, combat]),
    ];
    const contenders = [
      { name: "engine", contender: engineCombat(world) },
      {
        name: "engine, no WebAssembly",
        contender: engineCombat(withoutKernel(territoryMode.createWorld(config))),
      },
      ...(isClassic ? scanners : []).map(([name, create]) => ({ name, contender: create(world) })),
    ];
    checkAgreement(contenders);
    const times = race([
      { label: "floor", work: floorPass(world) },
      ...contenders.map(({ name, contender }) => ({
        label: name,
        work: contender.fight,
        reset: contender.heal,
      })),
    ]);
    for (const { contender } of contenders) contender.dispose?.();
    const [floor, engine, plain, ...scans] = times;
    const [fastest] = scans.toSorted((a, b) => a.value - b.value);
    const target = atLeast === undefined ? undefined : { atLeast };
    const ratios = fastest && [
      ratio("engine against the fastest scan", fastest, engine, target),
      ratio("the same, no WebAssembly", fastest, plain),
    ];
    return [...scans, engine, plain, floor, ...(ratios ?? [])];
  };
  return { name: `combat, ${nameOf(scene)}`, isLong: scene.units >= LONG_FROM_UNITS, run };
}

function checkAgreement(contenders: readonly { name: string; contender: Contender }[]): void {
  const outcomes = new Set<string>();
  for (const { name, contender } of contenders) {
    contender.fight();
    outcomes.add(hashJson(contender.hitPoints()));
    contender.heal();
    if (outcomes.size > 1) throw new Error(`${name} ends with other hit points than the engine.`);
  }
}
