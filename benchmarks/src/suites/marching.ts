import { type Battlefield, resolveTurn, restoreSnapshot, takeSnapshot } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import { type Figure, ratio, type Suite, scaled } from "../figure.ts";
import { BaselineBattle, type Work } from "../marching/baseline-battle.ts";
import { BATTLE_TURNS, type MarchingScene, marchingBattle } from "../marching/scene.ts";
import { time } from "../measure.ts";
import { playTurns } from "../scenes.ts";

/** A whole turn, averaged over a battle. Going back to its start is timed too, for both. */
export function marchingSuite(name: string, scene: MarchingScene, atLeast: number): Suite {
  const run = (): Figure[] => {
    const world = marchingBattle(scene);
    const battle = new BaselineBattle(world);
    const opening = takeSnapshot(world);
    const playBaseline = (): void => {
      battle.restart();
      for (let turn = 0; turn < BATTLE_TURNS; turn++) battle.playTurn();
    };
    const playEngine = (): void => {
      restoreSnapshot(world, opening);
      playTurns(world, BATTLE_TURNS);
    };
    playBaseline();
    const work = [
      ...describeWork("baseline", battle.work),
      ...describeWork("engine", workOf(world)),
    ];
    const baseline = scaled(time("baseline", playBaseline), 1 / BATTLE_TURNS);
    const engine = scaled(time("engine", playEngine), 1 / BATTLE_TURNS);
    return [
      ...work,
      baseline,
      engine,
      ratio("engine against the baseline", baseline, engine, { atLeast }),
    ];
  };
  return { name, run };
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

/** The two choose differently among equal paths, so this shows that their work is alike. */
function describeWork(who: string, work: Work): Figure[] {
  return Object.entries(work).map(([what, total]) => ({
    label: `${who}: ${what}`,
    value: total / BATTLE_TURNS,
    unit: "per turn",
  }));
}
