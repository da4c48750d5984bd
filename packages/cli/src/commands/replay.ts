import { printable, type Verdict, verifyReplay } from "@salient/runtime";
import type { Command } from "commander";
import { forEachSource } from "../disk.ts";
import { examples, pluginOption } from "../options.ts";
import { describeState, print } from "../output.ts";
import { readRecordFile } from "../read-record.ts";

const DIFFERS = 1;

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description(
      "play replays or saves again; status 1, and the first turn that differs, if one does",
    )
    .argument("<file...>", "replays or saves, as the game exports them")
    .addOption(pluginOption())
    .option("--json", "print one line of JSON for each file")
    .addHelpText("after", examples("salient replay final.json"))
    .action(replay);
}

async function replay(paths: readonly string[], options: { json?: boolean }): Promise<void> {
  await forEachSource(paths, async (file) => {
    const { mode, record } = await readRecordFile(file);
    const verdict = verifyReplay(mode, record);
    print(options.json ? JSON.stringify(verdict) : printable(`${file.name}: ${explain(verdict)}`));
    if (!verdict.ok) process.exitCode ??= DIFFERS;
  });
}

function explain(verdict: Verdict): string {
  if (!verdict.ok) return verdict.reason;
  return `verified ${describeState(verdict.turns, verdict.outcome)}. Hash ${verdict.hash}.`;
}
