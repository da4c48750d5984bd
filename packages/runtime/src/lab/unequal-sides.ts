// A match has one set of tables, so sides that differ are played as two factions of it.
import { InputError, isJsonObject, type Json, type JsonObject, type Mode } from "@salient/ecs-core";
import { mergePatch, patchAt } from "../files/merge-patch.ts";
import { shapeOf, valueAt } from "../files/shape/shape.ts";
import { validate } from "../files/shape/validate.ts";
import { suggestion } from "../files/spelling.ts";
import { planSeries, refuse, type Series, type SeriesPlan } from "./series.ts";

/** The keys that lead to a value of the tables, such as `["units", "knight", "cost"]`. */
export type TablePath = readonly string[];

/** The tables whose rows a faction can be given or denied. */
const ROSTERS = ["units", "buildings"];
/** The rules that a faction can have its own of. */
const OPENING = ["startingGold", "startingUnits"];

/**
 * A series whose first side plays with a changed value, and whose second does not. If the plan
 * names factions, they play each other instead, and the change is simply made in the tables.
 */
export function planChange(
  mode: Mode,
  plan: SeriesPlan<string>,
  path: TablePath,
  value: Json,
): Series<string> {
  const changed = withValue(mode, plan.tables, path, value);
  if (plan.factions) return planSeries(mode, { ...plan, tables: changed });
  const [table, key] = path;
  if (table === "rules" && OPENING.includes(key)) {
    return planSides(mode, plan, plan.tables, {
      changed: { [key]: valueAt(changed, [table, key]) },
      unchanged: {},
    });
  }
  if (!isForSale(plan.tables, table, key)) {
    refuse(
      `${path.join(".")} is the same for both sides. Change a unit or a building that has a cost, or the starting gold or units, or else name two factions.`,
    );
  }
  return planCopy(mode, plan, table, key, valueAt(changed, [table, key]) as JsonObject);
}

/** A series whose first side may buy the row at this cost, and whose second may not buy it at all. */
export function planOffer(
  mode: Mode,
  plan: SeriesPlan<string>,
  table: string,
  id: string,
  cost: number,
): Series<string> {
  const tables = withValue(mode, plan.tables, [table, id, "cost"], cost);
  const others = idsIn(tables, table).filter((other) => other !== id);
  return planSides(mode, plan, tables, { with: {}, without: { [table]: others } });
}

/** The table of the unit or building that has this id and a cost. */
export function tableSelling(tables: JsonObject, id: string): string {
  const table = ROSTERS.find((roster) => isForSale(tables, roster, id));
  if (table) return table;
  const known = ROSTERS.flatMap((roster) => idsIn(tables, roster));
  refuse(
    `There is no unit or building "${id}" that has a cost.${known.includes(id) ? "" : suggestion(id, known)}`,
  );
}

/** The first side gets a copy of a row, wherever the second has the row itself. */
function planCopy(
  mode: Mode,
  plan: SeriesPlan<string>,
  table: string,
  id: string,
  row: JsonObject,
): Series<string> {
  const ids = idsIn(plan.tables, table);
  let copy = `${id}*`;
  while (ids.includes(copy)) copy += "*";
  const swap = (other: string): string => (other === id ? copy : other);
  const changed: Record<string, Json> = { [table]: ids.map(swap) };
  // The map has the row's neutral buildings already.
  let tables = mergePatch(plan.tables, { [table]: { [copy]: { ...row, neutrals: null } } });
  if (table === "units") {
    const starting = entriesAt(tables, ["rules", "startingUnits"]);
    changed.startingUnits = Object.fromEntries(starting.map(([type, n]) => [swap(type), n]));
    for (const [building, figures] of entriesAt(tables, ["buildings"])) {
      const recruits = valueAt(figures, ["recruits"]);
      if (!Array.isArray(recruits) || !recruits.includes(id)) continue;
      tables = mergePatch(
        tables,
        patchAt(["buildings", building, "recruits"], [...recruits, copy]),
      );
    }
  }
  return planSides(mode, plan, tables, { changed, unchanged: { [table]: ids } });
}

function planSides(
  mode: Mode,
  plan: SeriesPlan<string>,
  tables: JsonObject,
  factions: JsonObject,
): Series<string> {
  if (!shapeOf(mode.schemas.tables).properties?.factions) {
    refuse(`${mode.name} has no factions, so its sides cannot be given different figures.`);
  }
  if (plan.bots.length !== 2) refuse("Name two bots.");
  const unequal = checked(mode, { ...tables, factions });
  return planSeries(mode, { ...plan, tables: unequal, factions: Object.keys(factions) });
}

function withValue(mode: Mode, tables: JsonObject, path: TablePath, value: Json): JsonObject {
  const [table, id] = path;
  const ids = idsIn(tables, table);
  if (path.length > 2 && ids.length > 0 && !ids.includes(id)) {
    refuse(`There is no "${id}" in ${table}.${suggestion(id, ids)}`);
  }
  return checked(mode, mergePatch(tables, patchAt(path, value)));
}

function checked(mode: Mode, tables: JsonObject): JsonObject {
  const { value, problems } = validate(mode.schemas.tables, tables);
  if (value) return value;
  throw new InputError(problems);
}

function isForSale(tables: JsonObject, table: string, id: string): boolean {
  return ROSTERS.includes(table) && typeof valueAt(tables, [table, id, "cost"]) === "number";
}

function entriesAt(tables: JsonObject, path: TablePath): [string, Json | undefined][] {
  const found = valueAt(tables, path);
  return isJsonObject(found) ? Object.entries(found) : [];
}

function idsIn(tables: JsonObject, table: string): string[] {
  return entriesAt(tables, [table]).map(([id]) => id);
}
