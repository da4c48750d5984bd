import { createContext, Script } from "node:vm";
import { hashJson, type Match } from "@salient/ecs-core";

/** Up to these sizes, the standard rules take milliseconds whatever is ordered. */
const SMALL_TILES = 64 * 64;
const SMALL_PIECES = 1000;

const slot = createContext({ task: null });
const runTask = new Script("task()");

/** Runs a step of a match's rules, and throws if it takes too long. The match is then spoilt. */
export type Watchdog = (task: () => void) => void;

/**
 * Each watched step starts a thread and waits for it, which is slow on a busy machine. So a small
 * match without mods, where a client has no way to make a step long, goes unwatched.
 */
export function watchdogFor({ mode, config, world }: Match, timeout: number): Watchdog {
  const isStandard =
    hashJson(config.tables) === hashJson(mode.schemas.tables.parse(mode.defaultTables));
  const isPlain = isStandard && world.grid.width * world.grid.height <= SMALL_TILES;
  return (task) => (isPlain && world.registry.size <= SMALL_PIECES ? task() : watch(task, timeout));
}

/** This is no sandbox: a script's timeout is simply the one way to interrupt a loop on this thread. */
function watch(task: () => void, timeout: number): void {
  slot.task = task;
  try {
    runTask.runInContext(slot, { timeout, displayErrors: false });
  } finally {
    slot.task = null;
  }
}
