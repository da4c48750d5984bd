import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { HOW_TO_GET_ONE, obtainBrowser } from "./find-browser.ts";
import { serve } from "./serve.ts";

const GAME = fileURLToPath(new URL("../../../packages/game", import.meta.url));
const VITE = join(
  dirname(createRequire(import.meta.url).resolve("vite/package.json")),
  "bin/vite.js",
);

/** Finds a browser, builds the game once, and serves it as static files. */
export default async function setup(project) {
  const browserPath = obtainBrowser();
  project.provide("browserPath", browserPath);
  if (!browserPath) return skipLoudly();

  const gameFolder = mkdtempSync(join(tmpdir(), "salient-game-"));
  // In a process of its own, since the test runner's NODE_ENV would make this a development build.
  execFileSync(process.execPath, [VITE, "build", GAME, "--outDir", gameFolder, "--emptyOutDir"], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit"],
  });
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
