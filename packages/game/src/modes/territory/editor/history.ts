const MOST_STEPS = 200;

/** The states of a document, for undo and redo. A step gives a new history. */
export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
  /** Edits that share one, such as the keystrokes in one box, are undone together. */
  readonly group?: string;
}

export function historyOf<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>(
  history: History<State>,
  present: State,
  group?: string,
): History<State> {
  if (present === history.present) return history;
  const isSameStep = group !== undefined && group === history.group;
  const past = isSameStep ? history.past : [...history.past, history.present].slice(-MOST_STEPS);
  return { past, present, future: [], group };
}

export function undo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redo<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
