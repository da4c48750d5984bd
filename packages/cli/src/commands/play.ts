import { applyMods, modeOfFile, type SourceFile } from "@salient/game";
import type { Command } from "commander";
import { readSources } from "../disk.ts";
import { examples, modOption } from "../options.ts";
import { print } from "../output.ts";
import { type Address, hostOption, listen, portOption } from "../web/listen.ts";

interface PlayOptions extends Address {
  readonly mod?: readonly string[];
}

const DEFAULT_PORT = 4173;

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("serve the game to your browser, with mods that it follows as you edit them")
    .addOption(modOption())
    .addOption(portOption(DEFAULT_PORT))
    .addOption(hostOption())
    .addHelpText("after", examples("salient play", "salient play --mod my-mod.json --port 3000"))
    .action(play);
}

async function play({ mod: paths = [], ...address }: PlayOptions): Promise<void> {
  await checkMods(await readSources(paths));
  const { createPlayServer } = await import("../web/play-server.ts");
  const url = await listen(await createPlayServer(paths), address);
  print(`Salient is at ${url}${paths.length > 0 ? ` with ${paths.join(", ")}` : ""}`);
  print("Press Ctrl+C to stop.");
}

/** Each mode's mods apply to that mode alone. */
async function checkMods(files: readonly SourceFile[]): Promise<void> {
  const modes = await Promise.all(files.map(modeOfFile));
  for (const mode of new Set(modes)) {
    applyMods(
      mode,
      files.filter((_, index) => modes[index] === mode),
    );
  }
}
