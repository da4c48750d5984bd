import { type Figure, meetsTarget, type SuiteResult, type Target } from "../figure.ts";

const TIME_UNITS = [
  { name: "s", seconds: 1 },
  { name: "ms", seconds: 1e-3 },
  { name: "µs", seconds: 1e-6 },
];
const NANOSECOND = { name: "ns", seconds: 1e-9 };

export function formatResult({ name, figures, failure }: SuiteResult): string {
  const lines = figures
    .map(cellsOf)
    .map(([label, value, margin, verdict]) =>
      `  ${label.padEnd(40)}${value.padStart(16)}  ${margin.padEnd(10)}${verdict}`.trimEnd(),
    );
  return [name, ...lines, ...(failure ? [`  It could not run. ${failure}`] : []), ""].join("\n");
}

/** Its label, its value, its margin, and how it stands to its target. */
export function cellsOf(figure: Figure): string[] {
  const { label, value, spread, target, unit } = figure;
  const isCounted = unit === "per turn";
  const margin = spread === undefined ? "one run" : `±${Math.ceil(100 * spread)}%`;
  return [
    label,
    formatValue(figure),
    isCounted ? "" : margin,
    target ? judge(value, spread ?? 0, target) : "",
  ];
}

function judge(value: number, spread: number, target: Target): string {
  const [atLow, atHigh] = [value / (1 + spread), value * (1 + spread)].map((end) =>
    meetsTarget(end, target),
  );
  const verdict = meetsTarget(value, target) ? "met" : "MISSED";
  return `${describeTarget(target)}: ${verdict}${atLow === atHigh ? "" : ", by less than the margin"}`;
}

export function formatValue({ value, unit }: Figure): string {
  const round = (figure: number): string =>
    figure.toLocaleString("en", { maximumSignificantDigits: 3 });
  if (unit !== "seconds") return `${round(value)} ${unit}`;
  const { name, seconds } =
    TIME_UNITS.find((candidate) => value >= candidate.seconds) ?? NANOSECOND;
  return `${round(value / seconds)} ${name}`;
}

function describeTarget(target: Target): string {
  return "atLeast" in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`;
}
