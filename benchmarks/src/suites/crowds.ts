import type { Bench, Suite } from "../bench.ts";
import { type Figure, inSeconds, ratio } from "../figure.ts";
import type { Crowd } from "../marching/crowds.ts";
import { secondsAfterCollecting } from "../measure.ts";
import { playTurns, type Tables, THIS_BUILD } from "../scenes.ts";

export interface March {
  readonly name: string;
  readonly isLong?: boolean;
  readonly turns: number;
  /** How many times faster than the release it should be. */
  readonly atLeast?: number;
  crowd(tables: Tables): Crowd;
  /** The same march in small, to warm the compiler up. */
  rehearsal(tables: Tables): Crowd;
}

/** Whole turns from the first, beside the release's if there is one. The two must end in one hash. */
export function marchSuite({ name, isLong, turns, atLeast, crowd, rehearsal }: March): Suite {
  const run = ({ tables, release }: Bench): Figure[] => {
    const builds = release ? [THIS_BUILD, release] : [THIS_BUILD];
    const small = rehearsal(tables);
    for (const build of builds) playTurns(small(build), turns, build);
    const worlds = builds.map(crowd(tables));
    const seconds = builds.map(() => 0);
    for (let turn = 0; turn < turns; turn++) {
      for (const [index, build] of builds.entries()) {
        seconds[index] += secondsAfterCollecting(() => playTurns(worlds[index], 1, build));
      }
    }
    const hashes = builds.map(({ core }, index) => core.hashWorld(worlds[index]));
    if (new Set(hashes).size > 1) throw new Error("The release ends in another position.");
    const engine = inSeconds("engine", seconds[0] / turns);
    if (!release) return [engine];
    const old = inSeconds("release", seconds[1] / turns);
    const target = atLeast === undefined ? undefined : { atLeast };
    return [old, engine, ratio("engine against the release", old, engine, target)];
  };
  return { name, isLong, run };
}
