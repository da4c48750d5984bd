import {
  describeFault,
  planSeries,
  printable,
  type Scenario,
  type ScenarioOutput,
  SeriesGame,
  scenarioOutput,
} from "@salient/runtime";
import { readEntrants } from "../bots/entrants.ts";
import { endGroupsOnExit } from "../bots/process-groups.ts";
import { playOut } from "./play-batch.ts";

/** Plays a scenario once, with these bots in these seats. */
export async function runWithBots(
  { mode, config, orders, turns }: Scenario,
  entrants: readonly string[],
  timeLimit: number,
): Promise<ScenarioOutput> {
  const { tables, setup, seed } = config;
  const { names: bots, sources } = await readEntrants(mode, entrants);
  const plan = { tables, setup, script: orders, bots, keepsSeats: true, firstSeed: seed, games: 1 };
  const game = new SeriesGame(mode, planSeries(mode, plan), seed);
  if (sources.size > 0) endGroupsOnExit();
  await playOut(game, { sources, timeLimit }, turns);
  for (const fault of game.result().faults ?? []) console.error(printable(describeFault(fault)));
  return scenarioOutput(mode, game.match.world, game.rejected);
}
