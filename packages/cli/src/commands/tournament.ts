import {
  describeTournament,
  planTournament,
  summariseTournament,
  tournamentTables,
} from "@salient/runtime";
import type { Command } from "commander";
import {
  addLabOptions,
  commaList,
  formatFindings,
  gamesOption,
  KINDS_OF_BOT,
  type LabOptions,
  openLab,
  replaysOption,
} from "../lab/options.ts";
import { examples } from "../options.ts";
import { print } from "../output.ts";
import { expandWildcards } from "../wildcards.ts";

const DEFAULT_GAMES = 20;

export function addTournament(program: Command): void {
  const command = program
    .command("tournament")
    .description("play a round robin, and print each bot's rating and a cross table")
    .argument("[bot...]", `${KINDS_OF_BOT} (default: every level)`)
    .option("--bots <A,B,C>", "the same, as a list with commas", commaList)
    .addOption(gamesOption("how many matches each pair plays", DEFAULT_GAMES));
  addLabOptions(command)
    .addOption(replaysOption())
    .addHelpText(
      "after",
      examples(
        'salient tournament ./mine.mjs "cmd:python3 bot.py" easy normal hard',
        "salient tournament bots/*.mjs --games 100 --replays games",
      ),
    )
    .action(tournament);
}

async function tournament(named: readonly string[], options: LabOptions): Promise<void> {
  const bots = expandWildcards([...named, ...(options.bots ?? [])]);
  const { mode, title, plan, conditions } = await openLab({ ...options, bots });
  const pairs = planTournament(mode, plan);
  const { playSeries } = await import("../lab/play-series.ts");
  const summary = summariseTournament(await playSeries(pairs, conditions));
  const heading = `${title}: ${describeTournament(summary)}.`;
  print(
    options.json
      ? JSON.stringify(summary)
      : formatFindings(heading, tournamentTables(summary), summary.faults),
  );
}
