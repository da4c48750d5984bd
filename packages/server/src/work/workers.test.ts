import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../testing/socket-client.ts";
import { createWorkers } from "./workers.ts";

const NO_LIMIT = 600_000;

function start(idleMs = NO_LIMIT) {
  const jobs = new URL("../testing/trial-jobs.js", import.meta.url);
  const workers = createWorkers({ log: console.error, idleMs, jobs, lanes: 1 });
  onTestFinished(() => workers.close());
  return workers;
}

/** Its first word counts the jobs that have come to it, and its second lets them through. */
const newGate = () => new Int32Array(new SharedArrayBuffer(8));
const quickJob = (workers) => workers.think({ matchId: "quick" }, NO_LIMIT);

test("other jobs are done while more are stuck than there are lanes", async () => {
  const workers = start();
  const gate = newGate();
  for (const matchId of "abc") workers.think({ matchId, gate }, NO_LIMIT).catch(() => {});
  await eventually(() => Atomics.load(gate, 0)).toBe(3);
  expect(await quickJob(workers)).toBeGreaterThan(0);
});

test("and while any number are stuck of matches that were slow before", async () => {
  const workers = start();
  const matches = [..."abcdefgh"];
  const late = matches.map((matchId) => workers.think({ matchId, gate: newGate() }, 300));
  await Promise.allSettled(late);
  const gate = newGate();
  for (const matchId of matches) workers.think({ matchId, gate }, NO_LIMIT).catch(() => {});
  await eventually(() => Atomics.load(gate, 0)).toBe(3);
  expect(await quickJob(workers)).toBeGreaterThan(0);
});

test("a stuck job is stopped at the time limit, and the pool goes on", async () => {
  const workers = start();
  await expect(workers.think({ gate: newGate() }, 500)).rejects.toThrow(/took more than 500 ms/);
  expect(await quickJob(workers)).toBeGreaterThan(0);
});

test("an idle thread ends, and its memory with it", async () => {
  const workers = start(20);
  const first = await quickJob(workers);
  await eventually(() => setTimeout(100).then(() => quickJob(workers))).not.toBe(first);
});
