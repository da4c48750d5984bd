import { type Bot, botsOf, playBotMatch } from "@salient/ecs-core";
import { type TerritoryTypes, territoryMode } from "@salient/game";
import type { Bench, Suite } from "../bench.ts";
import { type Figure, inSeconds, ratio } from "../figure.ts";
import { secondsOf, time } from "../measure.ts";
import { type Build, SEED, type Tables, THIS_BUILD } from "../scenes.ts";

export function mapSuite(sides: readonly number[]): Suite {
  const run = ({ tables }: Bench): Figure[] =>
    sides.map((side) => {
      let seed = 0;
      const setup = { size: [side, side] } as const;
      return time(`${side} x ${side}`, () =>
        territoryMode.createWorld({ tables, setup, seed: seed++ }),
      );
    });
  return { name: "map generation, with the world and its opening", isLong: true, run };
}

/** Mirror matches at each level, and of the release's hard bot, taking turns seed by seed. */
export function botSuite(matches: number): Suite {
  const run = ({ tables, release }: Bench): Figure[] => {
    const entrants: [string, Build, Bot<TerritoryTypes>][] = [...botsOf(territoryMode)].map(
      ([level, bot]) => [`${level} against ${level}`, THIS_BUILD, bot],
    );
    if (release) entrants.push(["the release's hard", release, release.mode.bots.hard]);
    const [_warmUp, ...rounds] = Array.from({ length: matches + 1 }, (_, seed) =>
      entrants.map(([, { core, mode }, bot]) =>
        secondsOf(() => core.playBotMatch(mode, { tables, setup: {}, seed }, [bot, bot])),
      ),
    );
    const rates = entrants.map(([label], index): Figure => {
      const seconds = rounds.reduce((sum, round) => sum + round[index], 0);
      return { label, value: matches / seconds, unit: "per second" };
    });
    if (!release) return rates;
    const [hard, old] = rates.slice(-2);
    return [...rates, ratio("hard's rate against the release's", hard, old, { atLeast: 0.5 })];
  };
  return { name: "bot matches on one thread", run };
}

/** The longest that the hard bot thinks in the first turns of a mirror match, on two sizes of map. */
export function worstTurnSuite(sides: readonly [number, number], turns: number): Suite {
  const run = ({ tables }: Bench): Figure[] => {
    const [_warmUp, small, large] = [sides[0], ...sides].map((side) =>
      inSeconds(`${side} x ${side}`, worstTurn(tables, side, turns)),
    );
    return [small, large, ratio("the large map against the small", large, small, { atMost: 10 })];
  };
  return { name: `the hard bot's worst turn in its first ${turns}`, isLong: true, run };
}

function worstTurn(tables: Tables, side: number, turnLimit: number): number {
  let worst = 0;
  const timed: Bot<TerritoryTypes> = {
    decide(turn) {
      const start = performance.now();
      const decision = territoryMode.bots.hard.decide(turn);
      worst = Math.max(worst, (performance.now() - start) / 1000);
      return decision;
    },
  };
  const setup = { size: [side, side] as const, turnLimit };
  playBotMatch(territoryMode, { tables, setup, seed: SEED }, [timed, timed]);
  return worst;
}
