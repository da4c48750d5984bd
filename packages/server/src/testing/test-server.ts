import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { onTestFinished } from "vitest";
import "@salient/game";
import { LIMITS } from "../limits.ts";
import { createMatchServer } from "../server.ts";
import { Archive } from "../storage/archive.ts";
import * as jobs from "../work/jobs.ts";
import { apiAt } from "./api-client.ts";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "salient-matches-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Its input and its output are copied, as between threads. */
const posted = (run) => async (job) => {
  const copy = structuredClone(job);
  await setImmediate();
  return structuredClone(await run(copy));
};

/** The workers' jobs, on this thread: a worker cannot load TypeScript. */
export const inProcess = {
  survey: posted(jobs.survey),
  think: posted(jobs.think),
  step: posted(jobs.step),
  close: async () => {},
};

/** A server on a free loopback port, until the test ends. */
export async function startServer({ data = temporaryFolder(), limits, workers, site } = {}) {
  const logged = [];
  const log = (message, cause) => logged.push(`${message} ${cause ?? ""}`.trim());
  const server = await createMatchServer({
    archive: await Archive.open(data, log),
    site: { isLocal: true, ...site },
    limits: { ...LIMITS, ...limits },
    workers: { ...inProcess, ...workers },
    log,
  });
  await once(server.http.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.http.address().port}/`;
  onTestFinished(server.close);
  return { ...apiAt(url), url, data, logged, close: server.close };
}
