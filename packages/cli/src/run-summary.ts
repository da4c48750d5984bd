import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import type { Scenario, ScenarioOutput } from "@salient/game";
import { printable, type TextTable } from "@salient/runtime";
import { describeState, formatTable } from "./output.ts";

const MAX_ROWS = 30;

/** How a scenario came out, for a person: the result, then a table for each list of the position. */
export function summariseRun({ name, mode }: Scenario, output: ScenarioOutput): string {
  const { turn, hash, result, rejected, ...position } = output;
  const tables = Object.entries(position).flatMap(([title, list]) => {
    const entries = Array.isArray(list) ? list.filter(isJsonObject) : [];
    if (entries.length === 0) return [];
    const numbered =
      title === "players" ? entries.map((entry, player) => ({ player, ...entry })) : entries;
    return [formatTable(tabulate(title, numbered))];
  });
  const refusals = rejected.map(({ index, reason }) => `  orders[${index}]: ${printable(reason)}`);
  return [
    `${printable(name)} (${mode.name}) ${describeState(turn, result)}. Hash ${hash}.`,
    ...tables,
    ...(refusals.length > 0 ? [["rejected", ...refusals].join("\n")] : []),
  ]
    .join("\n\n")
    .concat("\n");
}

/** Equal entries share a row. */
function tabulate(title: string, entries: readonly JsonObject[]): TextTable {
  const groups = new Map<string, JsonObject[]>();
  for (const entry of entries) {
    const key = JSON.stringify(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  const shown = [...groups.values()]
    .slice(0, MAX_ROWS)
    .map(
      (group): JsonObject =>
        groups.size < entries.length ? { ...group[0], count: group.length } : group[0],
    );
  const head = [...new Set(shown.flatMap(Object.keys))];
  return {
    id: title,
    title:
      groups.size > MAX_ROWS
        ? `${title} (${MAX_ROWS} of ${groups.size} rows; --json gives all)`
        : title,
    head,
    rows: shown.map((entry) => head.map((key) => formatCell(entry[key]))),
  };
}

function formatCell(value: Json | undefined): string {
  if (value === undefined || value === null) return "-";
  return typeof value === "string" ? value : JSON.stringify(value);
}
