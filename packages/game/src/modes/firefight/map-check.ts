import type { Cell, Problem } from "@salient/ecs-core";

export interface MapLayout {
  readonly rows: readonly string[];
  readonly spawns: readonly (readonly Cell[])[];
}

type Kinds = Readonly<Record<string, { readonly symbol: string; readonly stand: boolean }>>;

/** What is wrong with a map, with paths that start at `rows` or `spawns`. */
export function mapProblems(kinds: Kinds, map: MapLayout): Problem[] {
  const inRows = rowProblems(kinds, map.rows);
  return inRows.length > 0 ? inRows : spawnProblems(kinds, map);
}

/** Why no pawn can stand on this cell, if none can. */
export function footingFault(kinds: Kinds, rows: readonly string[], [x, y]: Cell): string | null {
  const kind = Object.entries(kinds).find(([, { symbol }]) => symbol === rows[y]?.[x]);
  if (!kind) return `[${x}, ${y}] is off the map, which is ${rows[0].length} by ${rows.length}.`;
  return kind[1].stand ? null : `[${x}, ${y}] is "${kind[0]}", where no pawn can stand.`;
}

function rowProblems(kinds: Kinds, rows: readonly string[]): Problem[] {
  const symbols = Object.values(kinds).map(({ symbol }) => symbol);
  return rows.flatMap((row, y) => {
    const path = ["rows", y];
    const unknown = row.split("").find((symbol) => !symbols.includes(symbol));
    if (unknown !== undefined) {
      const message = `No tile kind has the symbol "${unknown}". The symbols are ${symbols.join(" ")}`;
      return [{ path, message }];
    }
    if (row.length === rows[0].length) return [];
    return [{ path, message: `This row has ${row.length} tiles, the first ${rows[0].length}.` }];
  });
}

function spawnProblems(kinds: Kinds, { rows, spawns }: MapLayout): Problem[] {
  const seen = new Set<string>();
  return spawns.flatMap((cells, team) =>
    cells.flatMap((cell, index) => {
      const name = `[${cell.join(", ")}]`;
      const repeated = seen.has(name) ? `${name} is a spawn tile already.` : null;
      const message = footingFault(kinds, rows, cell) ?? repeated;
      seen.add(name);
      return message ? [{ path: ["spawns", team, index], message }] : [];
    }),
  );
}
