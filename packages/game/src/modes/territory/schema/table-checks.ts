// What the tables must hold between their rows, beyond the form of each.
import type { Problem } from "@salient/ecs-core";
import { hasRows, missingRow, noSuchRow, problemAt } from "@salient/runtime/kit";
import { terrainRows } from "./extra-rows.ts";
import { MAX_CLASSES, MAX_RANGE } from "./limits.ts";
import { HQ_ID, openGroundOf, type TerritoryTables } from "./rows.ts";
import { BUILDING_CLASS } from "./traits.ts";

type Path = Problem["path"];
type Faction = NonNullable<TerritoryTables["factions"]>[string];

export function tableProblems(tables: TerritoryTables): Problem[] {
  const problems = [
    ...missingEssentials(tables),
    ...sharedSymbols(tables, "terrain"),
    ...sharedSymbols(tables, "extraTerrain"),
    ...Object.keys(tables.extraTerrain ?? {}).flatMap((id) =>
      // An object lists such keys first, which would renumber the terrain.
      unless(!/^\d+$/.test(id), ["extraTerrain", id], "Give it an id that is not a number."),
    ),
    ...classProblems(tables),
    ...brokenReferences(tables),
    ...rangeProblems(tables),
    ...emptyAuras(tables),
  ];
  // A broken reference may be the whole reason why nobody can recruit.
  return problems.length > 0 ? problems : idleTables(tables);
}

function unless(holds: boolean, path: Path, message: string): Problem[] {
  return problemAt(path, holds ? null : message);
}

function missingEssentials(tables: TerritoryTables): Problem[] {
  const { units, buildings, styles } = tables;
  return [
    ...unless(hasRows(units), ["units"], "The game needs at least one unit."),
    ...unless(hasRows(styles), ["styles"], "The game needs at least one map style."),
    ...unless(
      Object.hasOwn(buildings, HQ_ID),
      ["buildings", HQ_ID],
      `The game needs the building "${HQ_ID}".`,
    ),
    ...unless(
      !buildings[HQ_ID]?.neutrals,
      ["buildings", HQ_ID, "neutrals"],
      "An HQ cannot be neutral.",
    ),
    ...unless(
      openGroundOf(tables) >= 0,
      ["terrain"],
      "The game needs a terrain that is both passable and buildable.",
    ),
    ...Object.entries(tables.rules.startingUnits).flatMap(([id, count]) => {
      const missing = count > 0 ? missingRow(units, id, "unit") : null;
      return problemAt(
        ["rules", "startingUnits", id],
        missing && `${missing} Players start with it, so change rules.startingUnits too.`,
      );
    }),
  ];
}

function sharedSymbols(tables: TerritoryTables, table: "terrain" | "extraTerrain"): Problem[] {
  const rows = tables[table] ?? {};
  return Object.entries(rows).flatMap(([id, { symbol }]) => {
    const first = Object.keys(rows).find((other) => rows[other].symbol === symbol);
    return unless(
      first === id,
      [table, id, "symbol"],
      `The symbol "${symbol}" already stands for ${first}.`,
    );
  });
}

function classProblems({ classes = {} }: TerritoryTables): Problem[] {
  const count = Object.keys(classes).length;
  return [
    ...unless(
      count <= MAX_CLASSES,
      ["classes"],
      `There are ${count} classes, and the most is ${MAX_CLASSES}.`,
    ),
    ...unless(
      !Object.hasOwn(classes, BUILDING_CLASS),
      ["classes", BUILDING_CLASS],
      `In "versus", "${BUILDING_CLASS}" stands for all buildings. Give this class another id.`,
    ),
  ];
}

function brokenReferences(tables: TerritoryTables): Problem[] {
  const { units, buildings, classes = {}, factions = {} } = tables;
  const rowsOf = { unit: units, building: buildings, terrain: terrainRows(tables), class: classes };
  type Kind = keyof typeof rowsOf;
  const one = (kind: Kind, path: Path, id: string | undefined): Problem[] =>
    id === undefined ? [] : problemAt(path, missingRow(rowsOf[kind], id, kind));
  const listed = (kind: Kind, path: Path, ids: unknown): Problem[] =>
    Array.isArray(ids) ? ids.flatMap((id, index) => one(kind, [...path, index], id)) : [];
  const keyed = (kind: Kind, path: Path, figures: object = {}): Problem[] =>
    Object.keys(figures).flatMap((id) => one(kind, [...path, id], id));
  const targets = [...Object.keys(classes), BUILDING_CLASS];
  return [
    ...Object.entries(classes).flatMap(([id, row]) => [
      ...keyed("terrain", ["classes", id, "moveCost"], row.moveCost),
      ...keyed("terrain", ["classes", id, "exposure"], row.exposure),
    ]),
    ...Object.entries(units).flatMap(([id, row]) => [
      ...one("class", ["units", id, "class"], row.class),
      ...listed("terrain", ["units", id, "hidesIn"], row.hidesIn),
      ...one("class", ["units", id, "aura", "class"], row.aura?.class),
      ...Object.keys(row.versus ?? {}).flatMap((target) =>
        unless(
          targets.includes(target),
          ["units", id, "versus", target],
          noSuchRow(targets, target, "class"),
        ),
      ),
    ]),
    ...Object.entries(buildings).flatMap(([id, row]) => [
      ...one("class", ["buildings", id, "aura", "class"], row.aura?.class),
      ...listed("unit", ["buildings", id, "recruits"], row.recruits),
    ]),
    ...Object.entries(factions).flatMap(([id, row]) => [
      ...listed("unit", ["factions", id, "units"], row.units),
      ...listed("building", ["factions", id, "buildings"], row.buildings),
      ...keyed("unit", ["factions", id, "startingUnits"], row.startingUnits),
    ]),
  ];
}

function rangeProblems({ units }: TerritoryTables): Problem[] {
  return Object.entries(units).flatMap(([id, { range, dugInRange = 0 }]) =>
    unless(
      range + dugInRange <= MAX_RANGE,
      ["units", id, "dugInRange"],
      `With its range, that makes ${range + dugInRange}, and the most is ${MAX_RANGE}.`,
    ),
  );
}

function emptyAuras(tables: TerritoryTables): Problem[] {
  return (["units", "buildings"] as const).flatMap((table) =>
    Object.entries(tables[table]).flatMap(([id, { aura }]) =>
      unless(
        !aura || (aura.damage ?? aura.heal) !== undefined,
        [table, id, "aura"],
        'This aura does nothing. Give it "damage" or "heal".',
      ),
    ),
  );
}

/**
 * Tables that offer recruits or buildings, which the traits then forbid to everybody. Tables that
 * offer none are fine: that is a game of the armies that it starts with.
 */
function idleTables(tables: TerritoryTables): Problem[] {
  const forAll = idleSide(tables, {}, ["units"], "Nobody");
  if (forAll.length > 0) return forAll;
  return Object.entries(tables.factions ?? {}).flatMap(([id, faction]) =>
    idleSide(tables, faction, ["factions", id], "Nobody in this faction"),
  );
}

function idleSide(
  { units, buildings, rules }: TerritoryTables,
  faction: Faction,
  path: Path,
  nobody: string,
): Problem[] {
  const roster = faction.units ?? Object.keys(units);
  const recruiters = Object.values(buildings).filter(({ recruits }) => recruits);
  const recruits = roster.filter(
    (id) =>
      units[id].recruitable !== false &&
      recruiters.some((row) => !Array.isArray(row.recruits) || row.recruits.includes(id)),
  );
  const starters = Object.keys(faction.startingUnits ?? rules.startingUnits).filter((id) =>
    Object.hasOwn(units, id),
  );
  const hasBuilder = [...roster, ...starters].some((id) => units[id].builds !== false);
  const blueprints = (faction.buildings ?? Object.keys(buildings)).filter(
    (id) => buildings[id].cost !== undefined,
  );
  return [
    ...unless(
      recruiters.length === 0 || recruits.length > 0,
      path,
      `${nobody} can recruit: no unit is both recruitable and among a building's recruits.`,
    ),
    ...unless(
      blueprints.length === 0 || hasBuilder,
      path,
      `${nobody} can build: every unit has "builds": false. Let one build, or take away the buildings' costs.`,
    ),
  ];
}
