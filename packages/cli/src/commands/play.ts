import { applyMods, modeOfFile, readScenario, type SourceFile } from "@salient/game";
import { decodeText, requireRuleset, SERVED_REPLAY } from "@salient/runtime";
import type { Command } from "commander";
import { readSource, readSources } from "../disk.ts";
import {
  appOption,
  chooseMode,
  examples,
  modOption,
  pluginOption,
  type RulesOptions,
  rulesetOption,
} from "../options.ts";
import { badInput, print } from "../output.ts";
import { readRecordFile } from "../read-record.ts";
import { type Address, hostOption, listen, portOption } from "../web/listen.ts";

interface PlayOptions extends Address, RulesOptions {
  readonly replay?: string;
  readonly app?: string;
}

const DEFAULT_PORT = 4173;

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("serve the game to your browser, with mods that it follows as you edit them")
    .argument("[scenario]", "a scenario to play, which starts again whenever you save it")
    .addOption(rulesetOption())
    .addOption(modOption())
    .addOption(pluginOption())
    .addOption(appOption())
    .option("--replay <file>", "open this replay or save in the viewer")
    .addOption(portOption(DEFAULT_PORT))
    .addOption(hostOption())
    .addHelpText(
      "after",
      examples(
        "salient play",
        "salient play --mod my-mod.json --port 3000",
        "salient play mission.json",
        "salient play --replay final.replay.json",
      ),
    )
    .action(play);
}

async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  if (path && options.replay) throw badInput("Give a scenario or --replay, but not both.");
  const files = await readSources(options.mod);
  if (path) await readScenario(await readSource(path), files, options.ruleset);
  else await checkMods(files, options.ruleset);
  const scenario = path ? { path, ruleset: options.ruleset } : undefined;
  const screen = options.ruleset && !path ? await setupScreen(files, options.ruleset) : "";
  const mods = files.map(({ name }) => name);
  const replay = options.replay && (await readReplay(options.replay));
  const { createPlayServer } = await import("../web/play-server.ts");
  const url = await listen(
    await createPlayServer({ mods, scenario, replay, app: options.app }),
    options,
  );
  const where = replay
    ? `The replay is at ${url}#/${SERVED_REPLAY.screen}`
    : `${path ?? "Salient"} is at ${url}${screen}`;
  print(mods.length > 0 ? `${where} with ${mods.join(", ")}` : where);
  print("Press Ctrl+C to stop.");
}

async function setupScreen(mods: readonly SourceFile[], ruleset: string): Promise<string> {
  const mode = await chooseMode(mods);
  return `#/setup/${mode.id}?ruleset=${requireRuleset(mode, ruleset)}`;
}

async function readReplay(path: string): Promise<string> {
  const file = await readSource(path);
  await readRecordFile(file);
  return decodeText(file);
}

/** Each mode's mods apply to that mode alone. */
async function checkMods(files: readonly SourceFile[], ruleset?: string): Promise<void> {
  const modes = await Promise.all(files.map(modeOfFile));
  for (const mode of new Set(modes)) {
    applyMods(
      mode,
      files.filter((_, index) => modes[index] === mode),
      mode.rulesets && ruleset,
    );
  }
}
