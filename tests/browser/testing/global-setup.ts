import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAME_FOLDER } from "../../testing/build.ts";
import { HOW_TO_GET_ONE, obtainBrowser } from "./find-browser.ts";
import { serve } from "./serve.ts";

/** Finds a browser, and serves the built game as static files. */
export default async function setup(project) {
  const browserPath = obtainBrowser();
  project.provide("browserPath", browserPath);
  if (!browserPath) return skipLoudly();

  // A copy, since the install tests build the game again as they pack it.
  const gameFolder = mkdtempSync(join(tmpdir(), "salient-game-"));
  cpSync(GAME_FOLDER, gameFolder, { recursive: true });
  const server = await serve(gameFolder);
  project.provide("gameFolder", gameFolder);
  project.provide("gameUrl", server.url);
  return async () => {
    await server.close();
    rmSync(gameFolder, { recursive: true, force: true });
  };
}

function skipLoudly() {
  const cause = "No browser was found, and none could be installed.";
  if (/^(true|1)$/i.test(process.env.CI ?? "")) {
    throw new Error(`${cause} Under CI nothing is skipped. ${HOW_TO_GET_ONE}`);
  }
  const rule = "!".repeat(80);
  const warn = () =>
    console.warn(
      `\n${rule}\nSKIPPED: every test in tests/browser.\n${cause}\n${HOW_TO_GET_ONE}\n${rule}\n`,
    );
  warn();
  // Once more as the tear-down, below the summary, where people look.
  return warn;
}
