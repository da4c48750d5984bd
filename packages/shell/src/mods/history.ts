// Undo and redo for the mods that the browser keeps. It lasts for this visit.
import { library, updateMod } from "./library.ts";

interface Step {
  readonly before: string;
  readonly after: string;
  /** Edits that share one, such as the keystrokes in one box, are undone together. */
  readonly group?: object;
}

interface History {
  readonly past: Step[];
  readonly future: string[];
}

const MOST_STEPS = 200;

const histories = new Map<string, History>();

/** The text that a group of edits began from, if nothing else has changed the mod since. */
export function textBefore(name: string, group: object | undefined): string | undefined {
  const last = historyOf(name).past.at(-1);
  return group && last?.group === group && last.after === contentOf(name) ? last.before : undefined;
}

/** Changes a mod's text, in a way that can be undone. */
export function rewrite(name: string, content: string, group?: object): void {
  if (content === contentOf(name)) return;
  const { past, future } = historyOf(name);
  const begun = textBefore(name, group);
  if (begun !== undefined) past.pop();
  const before = begun ?? contentOf(name);
  if (before !== content) past.push({ before, after: content, group });
  past.splice(0, past.length - MOST_STEPS);
  future.length = 0;
  updateMod(name, { content });
}

export function undo(name: string): void {
  const { past, future } = historyOf(name);
  const step = past.pop();
  if (!step) return;
  future.push(contentOf(name));
  updateMod(name, { content: step.before });
}

export function redo(name: string): void {
  const { past, future } = historyOf(name);
  const content = future.pop();
  if (content === undefined) return;
  past.push({ before: contentOf(name), after: content });
  updateMod(name, { content });
}

export function stepsOf(name: string): { canUndo: boolean; canRedo: boolean } {
  const { past, future } = historyOf(name);
  return { canUndo: past.length > 0, canRedo: future.length > 0 };
}

export function forgetHistory(name: string): void {
  histories.delete(name);
}

function historyOf(name: string): History {
  const history = histories.get(name) ?? { past: [], future: [] };
  histories.set(name, history);
  return history;
}

function contentOf(name: string): string {
  return library.peek().find((mod) => mod.name === name)?.content ?? "";
}
