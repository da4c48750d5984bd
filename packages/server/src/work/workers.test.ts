import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../testing/socket-client.ts";
import { createWorkers } from "./workers.ts";

function start(timeLimitMs) {
  const workers = createWorkers(
    timeLimitMs,
    console.error,
    new URL("../testing/trial-jobs.js", import.meta.url),
  );
  onTestFinished(() => workers.close());
  return workers;
}

const newGate = () => new Int32Array(new SharedArrayBuffer(4));

test("other jobs are done while one is stuck", async () => {
  const workers = start(600_000);
  const gate = newGate();
  workers.think({ gate }).catch(() => {});
  await eventually(() => Atomics.load(gate, 0)).toBe(1);
  expect(await Promise.all([workers.think({}), workers.think({})])).toEqual(["decided", "decided"]);
});

test("a stuck job is stopped at the time limit, and the pool goes on", async () => {
  const workers = start(1500);
  await expect(workers.think({ gate: newGate() })).rejects.toThrow(/took more than 1500 ms/);
  await eventually(() => workers.think({})).toBe("decided");
});
