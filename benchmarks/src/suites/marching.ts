import { type Battlefield, resolveTurn } from "@salient/ecs-core";
import { applyMods, territoryMode } from "@salient/game";
import type { Bench, Suite } from "../bench.ts";
import { type Figure, meansOf, ratio } from "../figure.ts";
import { AStar } from "../marching/a-star.ts";
import { BaselineBattle, type Work } from "../marching/baseline-battle.ts";
import { BATTLE_TURNS, BIG_BATTLE, type MarchingScene, marchingBattle } from "../marching/scene.ts";
import { SharedFields } from "../marching/shared-fields.ts";
import { secondsAfterCollecting, secondsOf, WARM_UP_SECONDS } from "../measure.ts";
import { classicTables, playTurns, type Tables, withoutKernel } from "../scenes.ts";
import { watchTurn } from "./watched.ts";

/** Sets a new battle up, and returns the part that is timed. */
type Entrant = () => () => void;

const BASELINES = { "A* baseline": AStar, "flow-field baseline": SharedFields };

/** A whole turn, averaged over a battle that starts when the orders are given. */
export function marchingSuite(
  name: string,
  scene: MarchingScene,
  battles: number,
  atLeast: number,
): Suite {
  const run = ({ tables, isClassic }: Bench): Figure[] => {
    const newWorld = (): Battlefield => marchingBattle(tables, scene);
    const work = new Map([["engine", workOf(newWorld())]]);
    const entrants: Record<string, Entrant> = {
      engine: () => played(newWorld()),
      "engine, as the screen plays it": () => watched(newWorld()),
      "engine, no WebAssembly": () => played(withoutKernel(newWorld())),
    };
    for (const [label, Finder] of isClassic ? Object.entries(BASELINES) : []) {
      entrants[label] = () => {
        const world = newWorld();
        const battle = new BaselineBattle(world, new Finder(world));
        work.set(label, battle.work);
        return () => battle.play(BATTLE_TURNS);
      };
    }
    const times = timeBattles(entrants, battles);
    const [engine, onScreen, plain, aStar, fields] = times;
    const ratios = isClassic && [
      ratio("engine against the A* baseline", aStar, engine, { atLeast }),
      ratio("the same, as the screen plays it", aStar, onScreen),
      ratio("the same, no WebAssembly", aStar, plain),
      ratio("engine against the flow-field baseline", fields, engine),
    ];
    return [...[...work].flatMap(describeWork), ...times, ...(ratios || [])];
  };
  return { name, run };
}

/** It has its own two sets of tables, whatever the run's. */
export function rulesetSuite(battles: number): Suite {
  const run = (): Figure[] => {
    const combinedArms = applyMods(territoryMode, [], "combined-arms");
    return compareRules({ classic: classicTables, "combined arms": combinedArms }, battles, 2);
  };
  return { name: "the marching battle under each rule set", run };
}

export function fogSuite(battles: number): Suite {
  const run = ({ tables }: Bench): Figure[] => {
    const withFog = (fog: boolean): Tables => ({ ...tables, rules: { ...tables.rules, fog } });
    return compareRules({ clear: withFog(false), fog: withFog(true) }, battles, 1.5);
  };
  return { name: "the marching battle under fog", run };
}

/** The marching battle under the second of two sets of tables, against the first. */
function compareRules(
  rules: Readonly<Record<string, Tables>>,
  battles: number,
  atMost: number,
): Figure[] {
  const all = Object.entries(rules);
  const entrants = all.map(([label, tables]) => [
    label,
    () => played(marchingBattle(tables, BIG_BATTLE)),
  ]);
  const [usual, other] = timeBattles(Object.fromEntries(entrants), battles);
  return [
    ...all.flatMap(([label, tables]) =>
      describeWork([label, workOf(marchingBattle(tables, BIG_BATTLE))]),
    ),
    usual,
    other,
    ratio(`${other.label} against ${usual.label}`, other, usual, { atMost }),
  ];
}

/** Each battle has a new world, so nobody brings a path or a flow field along. */
function timeBattles(entrants: Readonly<Record<string, Entrant>>, battles: number): Figure[] {
  for (const prepare of Object.values(entrants)) warmUp(prepare, battles);
  const rounds = Array.from({ length: battles }, () =>
    Object.values(entrants).map((prepare) => secondsAfterCollecting(prepare()) / BATTLE_TURNS),
  );
  return meansOf(Object.keys(entrants), rounds);
}

/** The compiler needs time as well as calls, so a quick entrant plays more battles than a slow one. */
function warmUp(prepare: Entrant, battles: number): void {
  for (let count = 0, spent = 0; count < battles || spent < WARM_UP_SECONDS; count++) {
    spent += secondsOf(prepare());
  }
}

function played(world: Battlefield): () => void {
  return () => playTurns(world, BATTLE_TURNS);
}

function watched(world: Battlefield): () => void {
  return () => {
    for (let turn = 0; turn < BATTLE_TURNS; turn++) watchTurn(world);
  };
}

function workOf(world: Battlefield): Work {
  const work = { alive: 0, moves: 0, deaths: 0, recruits: 0 };
  for (let turn = 0; turn < BATTLE_TURNS; turn++) {
    const { events } = resolveTurn(territoryMode, world, { orders: [] }, { events: true });
    const count = (kind: string): number => events.filter(({ type }) => type === kind).length;
    work.alive += world.units().length;
    work.moves += count("moved");
    work.deaths += count("died");
    work.recruits += count("recruited");
  }
  return work;
}

/** The contenders choose differently among equal paths, so this shows that their work is alike. */
function describeWork([who, work]: readonly [string, Work]): Figure[] {
  return Object.entries(work).map(([what, total]) => ({
    label: `${who}: ${what}`,
    value: total / BATTLE_TURNS,
    unit: "per turn",
  }));
}
