import { rowTablesOf, writeSheet } from "@salient/runtime";
import type { Command } from "commander";
import { writeText } from "../disk.ts";
import { addRulesOptions, examples, loadRules, type RulesOptions } from "../options.ts";
import { badInput, print } from "../output.ts";

interface ExportOptions extends RulesOptions {
  readonly out?: string;
}

export function addExport(program: Command): void {
  const command = program
    .command("export")
    .description("write a table of the rules as CSV, to edit in a spreadsheet and use as a mod")
    .argument("<table>", "such as units, buildings or terrain");
  addRulesOptions(command)
    .option("--out <file>", "write it there, and not to standard output")
    .addHelpText("after", examples("salient export units --out units.csv"))
    .action(exportTable);
}

async function exportTable(table: string, options: ExportOptions): Promise<void> {
  const { mode, tables } = await loadRules(options);
  const known = [...rowTablesOf(mode).keys()];
  if (!known.includes(table)) {
    throw badInput(
      `${mode.name} has no table "${table}" with rows. It has ${known.join(", ") || "none"}.`,
    );
  }
  const sheet = writeSheet(mode, tables, table);
  if (options.out) writeText(options.out, sheet);
  else print(sheet.replace(/\n$/, ""));
}
