import { InputError } from "@salient/ecs-core";
import { readRecord, type SourceFile, type Verdict, verifyReplay } from "@salient/game";
import { decodeText, printable } from "@salient/runtime";
import type { Command } from "commander";
import { forEachSource } from "../disk.ts";
import { examples } from "../options.ts";
import { badInput, describeState, print } from "../output.ts";

const DIFFERS = 1;

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description(
      "play replays or saves again; status 1, and the first turn that differs, if one does",
    )
    .argument("<file...>", "replays or saves, as the game exports them")
    .option("--json", "print one line of JSON for each file")
    .addHelpText("after", examples("salient replay final.json"))
    .action(replay);
}

async function replay(paths: readonly string[], options: { json?: boolean }): Promise<void> {
  await forEachSource(paths, async (file) => {
    const verdict = await verify(file);
    print(options.json ? JSON.stringify(verdict) : printable(`${file.name}: ${explain(verdict)}`));
    if (!verdict.ok) process.exitCode ??= DIFFERS;
  });
}

async function verify(file: SourceFile): Promise<Verdict> {
  const { mode, record } = await readRecord(decodeText(file)).catch((error: unknown) => {
    throw error instanceof InputError
      ? badInput(printable(`${file.name}: ${error.message}`))
      : error;
  });
  return verifyReplay(mode, record);
}

function explain(verdict: Verdict): string {
  if (!verdict.ok) return verdict.reason;
  return `verified ${describeState(verdict.turns, verdict.outcome)}. Hash ${verdict.hash}.`;
}
