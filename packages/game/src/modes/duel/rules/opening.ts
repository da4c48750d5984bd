import { type Cell, type Grid, NO_TILE, type Problem, type Tile, tileOf } from "@salient/ecs-core";
import { cellName, missingRow, problemAt } from "@salient/runtime/kit";
import type { DuelSetup, DuelTables } from "../schema.ts";

export const PLAYERS = [0, 1] as const;

export function boardGrid({ rules }: DuelTables): Grid {
  return { shape: "square", width: rules.width, height: rules.height };
}

/** The first player starts at the bottom right, and the second at the top left. */
export function startCell(grid: Grid, setup: DuelSetup, player: number): Cell {
  return (
    setup.creatures?.[player]?.at ?? (player === 0 ? [grid.width - 1, grid.height - 1] : [0, 0])
  );
}

export function setupProblems(tables: DuelTables, setup: DuelSetup): Problem[] {
  const { creatures = [], items = [] } = setup;
  const { fullEnergy } = tables.rules;
  const tooMuchEnergy = `A creature holds at most ${fullEnergy} energy.`;
  return [
    ...creatures.flatMap(({ type, energy = 0 }, index) => [
      ...problemAt(
        ["creatures", index, "type"],
        type === undefined ? null : missingRow(tables.creatures, type, "creature"),
      ),
      ...problemAt(["creatures", index, "energy"], energy > fullEnergy ? tooMuchEnergy : null),
    ]),
    ...items.flatMap(({ type }, index) =>
      problemAt(["items", index, "type"], missingRow(tables.items, type, "item")),
    ),
    ...placeProblems(boardGrid(tables), setup),
  ];
}

function placeProblems(grid: Grid, setup: DuelSetup): Problem[] {
  const taken = new Set<Tile>();
  const place = (path: Problem["path"], cell: Cell): Problem[] => {
    const tile = tileOf(grid, cell);
    const name = cellName(cell);
    if (tile === NO_TILE) {
      return problemAt(path, `${name} is outside the board of ${grid.width} x ${grid.height}.`);
    }
    if (taken.has(tile)) return problemAt(path, `Something else already starts at ${name}.`);
    taken.add(tile);
    return [];
  };
  // A creature in its own corner goes first, so that a clash is blamed on a cell that was given.
  const isPlaced = (player: number): number => (setup.creatures?.[player]?.at ? 1 : 0);
  return [
    ...PLAYERS.toSorted((a, b) => isPlaced(a) - isPlaced(b)).flatMap((player) =>
      place(["creatures", player, "at"], startCell(grid, setup, player)),
    ),
    ...(setup.items ?? []).flatMap(({ at }, index) => place(["items", index, "at"], at)),
  ];
}
