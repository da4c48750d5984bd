export type Unit = "seconds" | "times" | "bytes" | "per second" | "per turn";

export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly unit: Unit;
  /** The 95% margin of error, as a share of the value. */
  readonly spread?: number;
  readonly samples?: readonly number[];
  readonly target?: Target;
}

export type Target = { readonly atLeast: number } | { readonly atMost: number };

export interface Suite {
  readonly name: string;
  run(): readonly Figure[];
}

export interface SuiteResult {
  readonly name: string;
  readonly figures: readonly Figure[];
}

export function meanOf(label: string, samples: readonly number[]): Figure {
  const freedom = samples.length - 1;
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  const error = Math.sqrt(squares / freedom / samples.length);
  // Student's t for 95%, to within 2% from five samples on.
  const errorsInMargin = 1.96 + 2.37 / freedom + 2.82 / freedom ** 2;
  return { label, value: mean, unit: "seconds", spread: (errorsInMargin * error) / mean, samples };
}

/** Each round has one sample for each label, in their order. */
export function meansOf(
  labels: readonly string[],
  rounds: readonly (readonly number[])[],
): Figure[] {
  return labels.map((label, index) =>
    meanOf(
      label,
      rounds.map((round) => round[index]),
    ),
  );
}

/** The two must have been sampled in turns. The spread is that of each round's own ratio. */
export function ratio(label: string, top: Figure, bottom: Figure, target?: Target): Figure {
  const [tops, bottoms] = [top.samples ?? [], bottom.samples ?? []];
  const { spread } = meanOf(
    label,
    tops.map((sample, round) => sample / bottoms[round]),
  );
  return { label, value: top.value / bottom.value, unit: "times", spread, target };
}

export function scaled({ label, samples = [] }: Figure, factor: number): Figure {
  return meanOf(
    label,
    samples.map((sample) => sample * factor),
  );
}

export function meetsTarget(value: number, target: Target): boolean {
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}
