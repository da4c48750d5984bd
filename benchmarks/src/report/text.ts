import { type Figure, meetsTarget, type SuiteResult, type Target } from "../figure.ts";

const TIME_UNITS = [
  { name: "s", seconds: 1 },
  { name: "ms", seconds: 1e-3 },
  { name: "µs", seconds: 1e-6 },
];
const NANOSECOND = { name: "ns", seconds: 1e-9 };

export function formatResult({ name, figures }: SuiteResult): string {
  return [name, ...figures.map(formatFigure), ""].join("\n");
}

function formatFigure(figure: Figure): string {
  const { label, value, spread, target } = figure;
  const margin = spread === undefined ? "" : `±${(100 * spread).toFixed(1)}%`;
  const verdict = target
    ? `${describeTarget(target)}: ${meetsTarget(value, target) ? "met" : "MISSED"}`
    : "";
  return `  ${label.padEnd(36)}${formatValue(figure).padStart(16)}  ${margin.padEnd(8)}${verdict}`.trimEnd();
}

function formatValue({ value, unit }: Figure): string {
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
