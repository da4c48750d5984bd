import {
  type Battlefield,
  type BattleRules,
  type Grid,
  InputError,
  type Problem,
} from "@salient/ecs-core";
import { MAX_MAP_SIDE } from "../schema/limits.ts";
import type { TerritorySetup } from "../schema/setup.ts";

/** Reads a scenario's rows of terrain symbols. */
export function readDrawnMap(
  rules: BattleRules,
  rows: readonly string[],
  { size }: TerritorySetup,
): { grid: Grid; terrain: Uint8Array } {
  const width = [...rows[0]].length;
  const height = rows.length;
  if (width > MAX_MAP_SIDE) {
    const message = `This row has ${width} tiles, and a map is at most ${MAX_MAP_SIDE} wide.`;
    throw new InputError([{ path: ["map", 0], message }]);
  }
  const kinds = new Map(rules.terrain.map(({ symbol }, kind) => [symbol, kind]));
  const terrain = new Uint8Array(width * height);
  const problems: Problem[] = [];
  rows.forEach((row, y) => {
    const symbols = [...row];
    const unknownAt = symbols.findIndex((symbol) => !kinds.has(symbol));
    if (unknownAt >= 0) {
      const known = rules.terrain.map(({ id, symbol }) => `"${symbol}" (${id})`).join(", ");
      const message = `"${symbols[unknownAt]}" at [${unknownAt}, ${y}] is no terrain. The symbols are ${known}.`;
      problems.push({ path: ["map", y], message });
    }
    if (symbols.length === width) {
      terrain.set(
        symbols.map((symbol) => kinds.get(symbol) ?? 0),
        y * width,
      );
    } else {
      const message = `This row has ${symbols.length} tiles, but the first has ${width}.`;
      problems.push({ path: ["map", y], message });
    }
  });
  if (size && (size[0] !== width || size[1] !== height)) {
    const message = `The map is ${width} x ${height}. A size is needed only without a map.`;
    problems.push({ path: ["size"], message });
  }
  if (problems.length > 0) throw new InputError(problems);
  return { grid: { shape: "square", width, height }, terrain };
}

/** The reverse: a map as rows of terrain symbols. */
export function drawMap({ grid, rules, components }: Battlefield): string[] {
  return Array.from({ length: grid.height }, (_, y) => {
    const row = components.Terrain.kind.subarray(y * grid.width, (y + 1) * grid.width);
    return Array.from(row, (kind) => rules.terrain[kind].symbol).join("");
  });
}
