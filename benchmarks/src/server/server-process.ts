import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface ServerProcess {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs `salient serve` on a free port of 127.0.0.1, with a data folder that goes when it stops. */
export async function startServer(command: string, parent = tmpdir()): Promise<ServerProcess> {
  const data = await mkdtemp(join(parent, "salient-load-"));
  const args = [command, "serve", "--host", "127.0.0.1", "--port", "0", "--data", data];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(child, "exit");
  const kill = (): void => void child.kill();
  process.once("exit", kill);
  async function stop(): Promise<void> {
    process.off("exit", kill);
    kill();
    await exit;
    await rm(data, { recursive: true, force: true });
  }
  const [greeting] = await Promise.race([once(child.stdout, "data"), exit]);
  const url = /http:\S+/.exec(String(greeting))?.[0];
  if (url) return { url, stop };
  await stop();
  throw new Error("The server did not start.");
}
