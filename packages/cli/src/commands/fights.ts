import { DEFAULT_GOLD, equalGoldTable } from "@salient/runtime";
import type { Command } from "commander";
import { fightWithProgress } from "../lab/fights.ts";
import {
  addRulesOptions,
  examples,
  loadRules,
  type RulesOptions,
  wholeNumber,
} from "../options.ts";
import { formatTable, print } from "../output.ts";

interface FightsOptions extends RulesOptions {
  readonly gold: number;
  readonly json?: boolean;
}

const MAX_GOLD = 1_000_000_000;

export function addFights(program: Command): void {
  const command = program
    .command("fights")
    .description("fight each unit against each other for equal gold, and print the table");
  addRulesOptions(command)
    .option("--gold <n>", "what each side spends", wholeNumber(1, MAX_GOLD), DEFAULT_GOLD)
    .option("--json", "print one line of JSON")
    .addHelpText(
      "after",
      examples("salient fights", "salient fights --mod mods/balanced.json --gold 200"),
    )
    .action(fights);
}

async function fights(options: FightsOptions): Promise<void> {
  const { mode, tables } = await loadRules(options);
  const table = fightWithProgress(mode, tables, options.gold);
  print(options.json ? JSON.stringify(table) : formatTable(equalGoldTable(table)));
}
