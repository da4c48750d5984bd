import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { apiAt } from "../../../packages/server/src/testing/api-client.ts";

/** Runs `salient serve` from a bundle of `copySalient`, on loopback, until the test ends. */
export async function serve({ folder }, data, port = 0, ...more) {
  const args = [join(folder, "dist/salient.js"), "serve", "--data", data, "--port", String(port)];
  const child = spawn(process.execPath, [...args, ...more], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const stop = (signal) => {
    child.kill(signal);
    return exit;
  };
  onTestFinished(() => stop("SIGKILL"));
  const [greeting] = await Promise.race([once(child.stdout, "data"), exit]);
  const [url] = String(greeting).match(/http:\S+/);
  return { ...apiAt(url), url, port: Number(new URL(url).port), stop };
}
