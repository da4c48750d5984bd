// Runs and shows what `sweep` and `price` find: a win rate at each of several values.
import {
  describeFault,
  type PlaySeries,
  type Price,
  pointsTable,
  printable,
  type Sweep,
  type SweepPoint,
} from "@salient/runtime";
import { checkWritable, writeText } from "../disk.ts";
import { print } from "../output.ts";
import { formatFindings, type Lab, type LabOptions, openLab } from "./options.ts";

export interface PointsOptions extends LabOptions {
  readonly report?: string;
}

interface Findings {
  readonly found: Sweep | Price;
  /** What the values are of. */
  readonly name: string;
  readonly played: string;
  readonly verdict?: string;
}

/** The chart has a column for each of this many steps from 0 to 100%. */
const STEPS = 40;

export async function showPoints(
  options: PointsOptions,
  find: (lab: Lab, play: PlaySeries) => Promise<Findings>,
): Promise<void> {
  const lab = await openLab(options);
  if (options.report) checkWritable(options.report);
  const { playSeries } = await import("./play-series.ts");
  const { found, name, played, verdict } = await find(lab, (all) =>
    playSeries(all, lab.conditions),
  );
  const table = pointsTable(name, found.points);
  const charted = {
    ...table,
    head: [...table.head, `${"0%".padEnd(STEPS / 2 - 1)}${"50%".padEnd(STEPS / 2 - 2)}100%`],
    rows: table.rows.map((row, index) => [...row, drawInterval(found.points[index])]),
  };
  const text = formatFindings(`${lab.title}: ${played}.`, [charted], found.faults);
  print(options.json ? JSON.stringify(found) : verdict ? `${text}\n\n${printable(verdict)}` : text);
  if (!options.report) return;
  const { renderPoints, rulesOf } = await import("./report.ts");
  const lines = [
    `${rulesOf(options.mod ?? [])}; ${played}.`,
    verdict ?? [],
    found.faults.map(describeFault),
  ].flat();
  writeText(options.report, renderPoints(`${lab.title}: ${name}`, lines, table, found.points));
  console.error(`Wrote ${options.report}.`);
}

/** Such as `....==o=|==....`: the rate within its interval, and a bar at a half. */
function drawInterval({ rate, low, high }: SweepPoint): string {
  const [at, from, to] = [rate, low, high].map((share) => Math.round(share * STEPS));
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    if (step === at) return "o";
    if (step === STEPS / 2) return "|";
    return step >= from && step <= to ? "=" : ".";
  }).join("");
}
