import { messageOf } from "@salient/runtime";
import { report } from "../report.ts";
import type { LocalSession } from "../session/local-session.ts";
import { keepAutosave } from "./records.ts";
import { type Claim, deleteEntry } from "./store.ts";

const LEAST_REST_MS = 250;
/** Resting this many times as long as a save took keeps a huge match playable. */
const REST_FACTOR = 30;

interface AutosaveOptions {
  /** The autosave that the match was resumed from. */
  readonly claim?: Claim;
  /** Hears the id of the entry, which changes if another tab takes the old one. */
  onSaved(id: string): void;
}

/** Keeps a match in the store as it changes, until it ends or the returned function is called. */
export function startAutosave(session: LocalSession, options: AutosaveOptions): () => void {
  let { claim } = options;
  let saved = progressOf(session);
  let writing = Promise.resolve();
  let rest: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  let hasWarned = false;

  const write = async (): Promise<void> => {
    if (progressOf(session) === saved) return;
    saved = progressOf(session);
    if (session.view.peek().world.outcome) return claim && deleteEntry(claim);
    const start = performance.now();
    const stored = keepAutosave(session, claim);
    restFor(Math.max(LEAST_REST_MS, (performance.now() - start) * REST_FACTOR));
    claim = await stored;
    hasWarned = false;
    if (!isStopped) options.onSaved(claim.id);
  };
  const flush = (): void => {
    writing = writing.then(write).catch((error: unknown) => {
      if (!hasWarned) report(`The match was not autosaved. ${messageOf(error)}`);
      hasWarned = true;
    });
  };
  const restFor = (ms: number): void => {
    clearTimeout(rest);
    rest = setTimeout(() => {
      rest = undefined;
      flush();
    }, ms);
  };

  const unsubscribe = session.view.subscribe(() => rest ?? flush());
  document.addEventListener("visibilitychange", flush);
  return () => {
    isStopped = true;
    unsubscribe();
    document.removeEventListener("visibilitychange", flush);
    flush();
  };
}

/** Differs whenever there is something new to keep. */
function progressOf({ view, handOver }: LocalSession): string {
  const { world, pendingOrders } = view.peek();
  return JSON.stringify([world.turnsPlayed, pendingOrders, handOver.peek()]);
}
