// A bot may start programs of its own, so each runs as a process group, which is ended as a whole.
// Ctrl+C does not reach such a group. So every thread tells the main one of its groups, and the
// main one ends those that are left when the command exits.
import { type ChildProcess, spawnSync } from "node:child_process";
import { constants } from "node:os";
import { BroadcastChannel, type MessagePort, receiveMessageOnPort } from "node:worker_threads";

interface Notice {
  readonly pid: number;
  readonly isRunning: boolean;
}

const IS_WINDOWS = process.platform === "win32";
/** A shell reports a signal as this plus its number. */
const SIGNAL_STATUS = 128;
const CHANNEL = "salient:process-groups";
const notices = new BroadcastChannel(CHANNEL).unref();

/** Options for `spawn` and `fork`. */
export const AS_GROUP = { detached: !IS_WINDOWS };

/** Returns a function that ends the child, and all that it started. */
export function trackGroup({ pid }: ChildProcess): () => void {
  if (pid === undefined) return () => {};
  notices.postMessage({ pid, isRunning: true } satisfies Notice);
  return () => {
    killGroup(pid);
    notices.postMessage({ pid, isRunning: false } satisfies Notice);
  };
}

let isWatching = false;

/** For the main thread to call, before any bot starts. */
export function endGroupsOnExit(): void {
  if (isWatching) return;
  isWatching = true;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(SIGNAL_STATUS + constants.signals[signal]));
  }
  const running = new Set<number>();
  const inbox = new BroadcastChannel(CHANNEL);
  const note = ({ pid, isRunning }: Notice): unknown =>
    isRunning ? running.add(pid) : running.delete(pid);
  inbox.onmessage = (event) => note((event as { data: Notice }).data);
  inbox.unref();
  process.on("exit", () => {
    const unread = (): { message: Notice } | undefined =>
      receiveMessageOnPort(inbox as unknown as MessagePort);
    for (let next = unread(); next; next = unread()) note(next.message);
    for (const pid of running) killGroup(pid);
  });
}

function killGroup(pid: number): void {
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/f", "/t", "/pid", String(pid)]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}
