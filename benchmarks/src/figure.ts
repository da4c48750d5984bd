export type Unit = "seconds" | "times" | "bytes" | "per second" | "per turn";

export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly unit: Unit;
  /** The 95% interval is from `value / (1 + spread)` to `value * (1 + spread)`. One run has none. */
  readonly spread?: number;
  readonly target?: Target;
}

export type Target = { readonly atLeast: number } | { readonly atMost: number };

export interface SuiteResult {
  readonly name: string;
  readonly runs?: number;
  readonly figures: readonly Figure[];
  /** Why it has no figures. */
  readonly failure?: string;
}

/** What `salient bench --json` prints. */
export interface Results {
  readonly machine: string;
  readonly rules?: string;
  /** Whether other work took the processor during any run. */
  readonly wasDisturbed?: boolean;
  readonly results: readonly SuiteResult[];
}

/** Student's t for 95%, from one degree of freedom up. The last serves for any more. */
const ERRORS_IN_MARGIN = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23, 2.2];

export function inSeconds(label: string, value: number): Figure {
  return { label, value, unit: "seconds" };
}

/** Each round has one time for each label, in their order. */
export function meansOf(
  labels: readonly string[],
  rounds: readonly (readonly number[])[],
): Figure[] {
  return labels.map((label, index) => inSeconds(label, mean(rounds.map((round) => round[index]))));
}

export function ratio(label: string, top: Figure, bottom: Figure, target?: Target): Figure {
  return { label, value: top.value / bottom.value, unit: "times", target };
}

/**
 * The geometric mean of each figure, with a margin from how the runs differ. Each run must have had
 * a process of its own: rounds in one process share its compiled code, its layout in memory and the
 * machine's mood, and so agree far better than two runs do.
 */
export function combineRuns(runs: readonly (readonly Figure[])[]): Figure[] {
  return runs[0].map((figure, index) => {
    const values = runs.map((run) => run[index].value);
    if (runs.length === 1 || values.some((value) => !(value > 0))) {
      return { ...figure, value: mean(values) };
    }
    const logs = values.map(Math.log);
    const centre = mean(logs);
    const error = Math.sqrt(mean(logs.map((log) => (log - centre) ** 2)) / (runs.length - 1));
    const errors = ERRORS_IN_MARGIN[Math.min(runs.length - 2, ERRORS_IN_MARGIN.length - 1)];
    return { ...figure, value: Math.exp(centre), spread: Math.expm1(errors * error) };
  });
}

export function meetsTarget(value: number, target: Target): boolean {
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
