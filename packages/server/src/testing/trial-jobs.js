// Stands in for the server's jobs on real worker threads.
import { threadId } from "node:worker_threads";

export function think({ gate }) {
  if (!gate) return threadId;
  Atomics.add(gate, 0, 1);
  Atomics.wait(gate, 1, 0);
}
