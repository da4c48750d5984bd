export type Unit = "seconds" | "times" | "bytes" | "per second" | "per turn";

export interface Figure {
  readonly label: string;
  readonly value: number;
  readonly unit: Unit;
  /** The 95% margin of error, as a share of the value. */
  readonly spread?: number;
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

export function ratio(label: string, top: Figure, bottom: Figure, target?: Target): Figure {
  const spread = Math.hypot(top.spread ?? 0, bottom.spread ?? 0);
  return { label, value: top.value / bottom.value, unit: "times", spread, target };
}

export function scaled(figure: Figure, factor: number): Figure {
  return { ...figure, value: figure.value * factor };
}

export function meetsTarget(value: number, target: Target): boolean {
  return "atLeast" in target ? value >= target.atLeast : value <= target.atMost;
}
