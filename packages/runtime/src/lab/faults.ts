/** The ways in which a bot loses orders, and how a summary words them. */
export const FAULT_KINDS = {
  error: "threw or crashed",
  timeout: "ran out of time",
  "bad-reply": "gave no list of orders",
  "bad-order": "had an order refused",
  benched: "sat out a turn",
} as const;

export interface Fault {
  readonly kind: keyof typeof FAULT_KINDS;
  readonly reason: string;
}

/** How often one bot had one kind of fault. `seed`, `turn` and `reason` are of the first time. */
export interface FaultCount extends Fault {
  readonly bot: string;
  readonly count: number;
  readonly seed: number;
  readonly turn: number;
}

/** One count for each bot and kind. */
export function addUpFaults(faults: readonly FaultCount[]): FaultCount[] {
  const totals = new Map<string, FaultCount>();
  for (const fault of faults) {
    const key = `${fault.kind}/${fault.bot}`;
    const first = totals.get(key);
    totals.set(key, first ? { ...first, count: first.count + fault.count } : fault);
  }
  return [...totals.values()];
}
