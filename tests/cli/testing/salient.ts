import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const VITE = join(
  dirname(createRequire(import.meta.url).resolve("vite/package.json")),
  "bin/vite.js",
);

/**
 * Bundles the command into a folder outside the repository, where it can lean on no installed
 * package, and runs it there. `game` is a built game to put beside it.
 */
export function buildSalient(game) {
  const folder = mkdtempSync(join(tmpdir(), "salient-cli-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const dist = join(folder, "dist");
  const cli = join(ROOT, "packages/cli");
  execFileSync(process.execPath, [VITE, "build", cli, "--outDir", dist], { stdio: "pipe" });
  writeFileSync(join(dist, "package.json"), '{ "type": "module" }');
  rmSync(join(dist, "game"), { recursive: true, force: true });
  if (game) cpSync(game, join(dist, "game"), { recursive: true });
  const script = join(dist, "salient.js");

  return {
    folder,
    run: (...args) =>
      spawnSync(process.execPath, [script, ...args], {
        cwd: folder,
        encoding: "utf8",
        maxBuffer: Infinity,
      }),
    write(name, content) {
      writeFileSync(
        join(folder, name),
        typeof content === "string" ? content : JSON.stringify(content),
      );
      return name;
    },
    /** Starts a server that stops with the test, and gives its URL. */
    async start(...args) {
      const server = spawn(process.execPath, [script, ...args, "--port", "0"], {
        cwd: folder,
        stdio: ["ignore", "pipe", "inherit"],
      });
      onTestFinished(() => void server.kill());
      const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
      return String(line).match(/http:\S+/)[0];
    },
  };
}
