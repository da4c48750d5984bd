import { createContext, Script } from "node:vm";

const slot = createContext({ task: null });
const runTask = new Script("task()");

/**
 * Runs synchronous code, and throws if it takes too long. This is no sandbox: a script's timeout
 * is simply the one way to interrupt a loop on this thread. What the task was changing is spoilt.
 */
export function withinTime<Value>(timeout: number, task: () => Value): Value {
  slot.task = task;
  try {
    return runTask.runInContext(slot, { timeout, displayErrors: false });
  } finally {
    slot.task = null;
  }
}
