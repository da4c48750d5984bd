import { pathToFileURL } from "node:url";
import { territoryMode } from "@salient/game";
import type { Bench } from "./bench.ts";
import type { Figure } from "./figure.ts";
import { classicTables, playTurns, standingBattle, type Tables } from "./scenes.ts";
import { SUITES } from "./suites/all.ts";

/** Plain data, so that it can be sent to a process of its own. */
export interface RunRequest {
  readonly suite: string;
  /** Left out for the classic ones. */
  readonly tables?: Tables;
  readonly command: string;
  /** The paths of modules that export the `Extras`, and the release's `Build`. */
  readonly extras?: string;
  readonly release?: string;
}

export interface Run {
  readonly figures: readonly Figure[];
  /** Whether other work kept it off the processor for much of the time. */
  readonly wasDisturbed: boolean;
}

const UNDISTURBED_SHARE = 0.85;

export async function runSuite(request: RunRequest): Promise<Run> {
  const suite = SUITES.find(({ name }) => name === request.suite);
  if (!suite) throw new Error(`There is no benchmark "${request.suite}".`);
  const { tables, command, extras, release } = request;
  const bench: Bench = {
    tables: tables ?? classicTables,
    isClassic: !tables,
    command,
    peers: extras ? (await import(pathToFileURL(extras).href)).peers : {},
    release: release && !tables ? await import(pathToFileURL(release).href) : undefined,
  };

  // Code that has only ever seen one world can be specialised for it, and a game has several.
  const bystanders = [12, 24, 48].map((side) =>
    standingBattle(classicTables, { side, units: side * side, layout: "intermixed" }),
  );
  const worlds = bystanders.map((config) => territoryMode.createWorld(config));
  const others = bystanders.map((config) => bench.release?.mode.createWorld(config));
  const playBystanders = (): void => {
    for (const world of worlds) playTurns(world, 10);
    for (const world of others) if (world) playTurns(world, 10, bench.release);
  };

  playBystanders();
  const [start, usage] = [performance.now(), process.cpuUsage()];
  const figures = suite.run(bench);
  const { user, system } = process.cpuUsage(usage);
  const share = (user + system) / 1000 / (performance.now() - start);
  // This keeps them alive to the end.
  playBystanders();
  return {
    figures: bench.isClassic ? figures : figures.map(({ target: _, ...figure }) => figure),
    wasDisturbed: !suite.waits && share < UNDISTURBED_SHARE,
  };
}
