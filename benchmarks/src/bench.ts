import type { Battlefield } from "@salient/ecs-core";
import type { Contender } from "./contenders/contender.ts";
import type { Population } from "./entities/population.ts";
import type { Figure } from "./figure.ts";
import type { Build, Tables } from "./scenes.ts";

export interface Suite {
  readonly name: string;
  /** It takes so long that it runs once, unless more runs are asked for. */
  readonly isLong?: boolean;
  /** It times another process, so its own is mostly idle. */
  readonly waits?: boolean;
  run(bench: Bench): readonly Figure[];
}

/** What a suite measures with. */
export interface Bench {
  readonly tables: Tables;
  /** Only the classic tables have targets, and contenders that know their rules. */
  readonly isClassic: boolean;
  /** The path of the command's script. */
  readonly command: string;
  readonly peers: Readonly<Record<string, Peer>>;
  readonly release?: Build;
}

/** Another ECS library. */
export interface Peer {
  combat(world: Battlefield): Contender;
  population(): Population;
}

/** What a clone of the repository adds to the command's benchmarks. */
export interface Extras {
  readonly peers: Bench["peers"];
  /** Bundles another clone's engine into a module in `outDir` that exports a `Build`. Returns its path. */
  bundleRelease(clone: string, outDir: string): Promise<string>;
}
