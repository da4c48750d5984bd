import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { COMMAND_FOLDER } from "../../testing/build.ts";

export { ROOT } from "../../testing/build.ts";

/** Copies the built command out of the repository, where it can lean on no installed package. */
export function copySalient() {
  const folder = mkdtempSync(join(tmpdir(), "salient-cli-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const dist = join(folder, "dist");
  cpSync(COMMAND_FOLDER, dist, { recursive: true });
  writeFileSync(join(dist, "package.json"), '{ "type": "module" }');
  const script = join(dist, "salient.js");

  return {
    folder,
    script,
    run: (...args) =>
      spawnSync(process.execPath, [script, ...args], {
        cwd: folder,
        encoding: "utf8",
        maxBuffer: Infinity,
        // Vitest cannot time out a test that is blocked here.
        timeout: 120_000,
      }),
    write(name, content) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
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
