import { messageOf } from "@salient/runtime";
import { report } from "../report.ts";
import type { LocalSession } from "../session/local-session.ts";
import { dropLastWrite } from "./last-writes.ts";
import { keepAutosave, keepAutosaveOnClosing } from "./records.ts";
import { type Claim, deleteEntry, newClaim } from "./store.ts";

const LEAST_REST_MS = 250;
/** Resting this many times as long as a save took keeps a huge match playable. */
const REST_FACTOR = 30;

interface AutosaveOptions {
  /** The autosave that the match was resumed from. */
  readonly claim?: Claim;
  /** Hears the entry's id at the match's first change, and again if another tab takes the entry. */
  onClaimed(id: string): void;
}

/** Keeps a match in the store as it changes, until it ends or the returned function is called. */
export function startAutosave(session: LocalSession, options: AutosaveOptions): () => void {
  let claim = options.claim ?? newClaim();
  let announced: string | undefined;
  /** How far the match was at the last write that began, and at the last that ended well. */
  let begun = progressOf(session);
  let saved = begun;
  let writing = Promise.resolve();
  let rest: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  let hasWarned = false;

  const isOver = (): boolean => session.view.peek().world.outcome !== null;
  const isUnsaved = (): boolean => progressOf(session) !== saved && !isOver();
  const announce = (): void => {
    if (isStopped || announced === claim.id) return;
    announced = claim.id;
    options.onClaimed(claim.id);
  };
  const write = async (): Promise<void> => {
    if (progressOf(session) === begun) return;
    begun = progressOf(session);
    if (isOver()) return deleteEntry(claim);
    const start = performance.now();
    const stored = keepAutosave(session, claim);
    restFor(Math.max(LEAST_REST_MS, (performance.now() - start) * REST_FACTOR));
    claim = await stored;
    saved = begun;
    hasWarned = false;
    announce();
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

  const unsubscribe = session.view.subscribe(() => {
    // At once, since a reload opens the address as it is at that moment.
    if (announced === undefined && isUnsaved()) announce();
    if (rest === undefined) flush();
  });
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", flush, { signal });
  addEventListener("pagehide", () => isUnsaved() && keepAutosaveOnClosing(session, claim), {
    signal,
  });
  // Back may bring the page to life again, and it then does its own writing.
  addEventListener("pageshow", () => dropLastWrite(claim.id), { signal });
  return () => {
    isStopped = true;
    unsubscribe();
    listening.abort();
    flush();
  };
}

/** Differs whenever there is something new to keep. */
function progressOf({ view, handOver }: LocalSession): string {
  const { world, pendingOrders } = view.peek();
  return JSON.stringify([world.turnsPlayed, pendingOrders, handOver.peek()]);
}
