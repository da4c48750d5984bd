import * as z from "zod";
import type { Figure, Results } from "../figure.ts";
import { formatValue } from "./text.ts";

/** What a comparison needs of an earlier run's JSON. */
export const resultsSchema: z.ZodType<Results> = z.object({
  machine: z.string(),
  rules: z.string().optional(),
  results: z.array(
    z.object({
      name: z.string(),
      figures: z.array(
        z.object({
          label: z.string(),
          value: z.number(),
          unit: z.enum(["seconds", "times", "bytes", "per second", "per turn"]),
          spread: z.number().min(0).optional(),
        }),
      ),
    }),
  ),
});

export interface Comparison {
  /** A sentence for each figure that changed by more than the noise. */
  readonly changes: readonly string[];
  /** How many were compared, and anything that makes the comparison doubtful. */
  readonly notes: readonly string[];
}

/** A few runs can agree by chance, so a change must also be this large. */
const LEAST_CHANGE = Math.log(1.05);

export function compareResults(before: Results, after: Results): Comparison {
  const pairs = after.results.flatMap(({ name, figures }) => {
    const earlier = before.results.find((result) => result.name === name)?.figures ?? [];
    return figures.flatMap((now) => {
      const then = earlier.find(({ label }) => label === now.label);
      return then && then.value > 0 && now.value > 0 ? [{ name, then, now }] : [];
    });
  });
  const judged = pairs.filter(
    ({ then, now }) => then.spread !== undefined && now.spread !== undefined,
  );
  const changes = judged
    .filter(({ then, now }) => exceedsNoise(then, now))
    .map(({ name, then, now }) => `${name}: ${now.label}: ${describeChange(then, now)}`);
  const unjudged = pairs.length - judged.length;
  const notes = [
    `${changes.length} of ${judged.length} figures changed by more than the noise.`,
    unjudged > 0 &&
      `${unjudged} more had only one run, so their noise is unknown. Give both sides --runs 3.`,
    before.machine !== after.machine &&
      `The earlier run was on ${before.machine}, so trust only the ratios.`,
    before.rules !== undefined &&
      before.rules !== after.rules &&
      `The earlier run's rules were ${before.rules}.`,
  ];
  return { changes, notes: notes.filter((note) => note !== false) };
}

function exceedsNoise(then: Figure, now: Figure): boolean {
  const noise = Math.hypot(Math.log1p(then.spread ?? 0), Math.log1p(now.spread ?? 0));
  return Math.abs(Math.log(now.value / then.value)) > Math.max(LEAST_CHANGE, noise);
}

function describeChange(then: Figure, now: Figure): string {
  const percent = Math.round(100 * (now.value / then.value - 1));
  return `${formatValue(then)} to ${formatValue(now)} (${percent > 0 ? "+" : ""}${percent}%)`;
}
