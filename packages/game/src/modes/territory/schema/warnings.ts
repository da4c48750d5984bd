import type { Problem } from "@salient/ecs-core";
import { missingRow, problemAt } from "@salient/runtime/kit";
import { terrainRows } from "./extra-rows.ts";
import type { TerritoryTables } from "./rows.ts";

/** These cannot be errors: a mod may mean them, and mods that have them must keep opening. */
export function warnings(tables: TerritoryTables): Problem[] {
  const { units, buildings, terrain, styles } = tables;
  const missing = (path: Problem["path"], id: string | undefined): Problem[] =>
    id === undefined ? [] : problemAt(path, missingRow(terrainRows(tables), id, "terrain"));
  const rows = Object.values(buildings);
  const canRecruit = rows.some(({ recruits }) =>
    Array.isArray(recruits) ? recruits.length > 0 : recruits,
  );
  const canBuild = rows.some(({ cost }) => cost !== undefined);
  return [
    ...problemAt(["buildings"], canRecruit ? null : "Nobody can recruit: no building recruits."),
    ...problemAt(["buildings"], canBuild ? null : "Nobody can build: no building has a cost."),
    ...Object.entries(units).flatMap(([id, { range, dugInRange = 0, minRange = 0 }]) =>
      problemAt(
        ["units", id, "minRange"],
        minRange > range + dugInRange
          ? "That is beyond its range, so it cannot fire without a bonus."
          : null,
      ),
    ),
    ...Object.entries(styles).flatMap(([id, { cover = {} }]) =>
      Object.keys(cover).flatMap((kind) =>
        problemAt(["styles", id, "cover", kind], missingRow(terrain, kind, "terrain")),
      ),
    ),
    ...Object.entries(styles).flatMap(([id, { river, road }]) => [
      ...missing(["styles", id, "road"], road),
      ...missing(["styles", id, "river", "terrain"], river?.terrain),
      ...(river?.crossings ?? []).flatMap((kind, place) =>
        missing(["styles", id, "river", "crossings", place], kind),
      ),
    ]),
  ];
}
