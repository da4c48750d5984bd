import { type Battlefield, resolveTurn } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import { type Figure, meansOf, ratio, type Suite } from "../figure.ts";
import { BaselineBattle, type Work } from "../marching/baseline-battle.ts";
import { BATTLE_TURNS, type MarchingScene, marchingBattle } from "../marching/scene.ts";
import { secondsAfterCollecting } from "../measure.ts";
import { playTurns } from "../scenes.ts";

/**
 * A whole turn, averaged over a battle that starts when the orders are given. Each battle has a new
 * world, so neither contender brings a path or a flow field along.
 */
export function marchingSuite(
  name: string,
  scene: MarchingScene,
  battles: number,
  atLeast: number,
): Suite {
  const run = (): Figure[] => {
    const rounds = Array.from({ length: 2 * battles }, () => {
      const world = marchingBattle(scene);
      const battle = new BaselineBattle(world);
      const plays = [() => battle.play(BATTLE_TURNS), () => playTurns(world, BATTLE_TURNS)];
      return {
        work: battle.work,
        seconds: plays.map((play) => secondsAfterCollecting(play) / BATTLE_TURNS),
      };
    });
    // The first half warms the compiler up.
    const timed = rounds.slice(battles);
    const [baseline, engine] = meansOf(
      ["baseline", "engine"],
      timed.map(({ seconds }) => seconds),
    );
    return [
      ...describeWork("baseline", timed[0].work),
      ...describeWork("engine", workOf(marchingBattle(scene))),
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
