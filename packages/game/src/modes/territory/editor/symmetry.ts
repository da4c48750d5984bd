import { type Cell, type Grid, NO_TILE, tileOf } from "@salient/ecs-core";
import { HQ_ID } from "../schema/tables.ts";
import { gridOf, isSameCell, type MapFile, PIECE_LISTS } from "./map-file.ts";

/** One way of laying the map onto itself. */
export interface Transform {
  cell(cell: Cell, grid: Grid): Cell;
  /** Whose a copy is, by the owner of the original. */
  readonly owners: readonly number[];
  /** The way back, for one that can only give the nearest tile, and may leave the map. */
  back?(cell: Cell, grid: Grid): Cell;
}

// The owners are those of a generated map, where 0 faces 1 and 2 faces 3.
const SAME = [0, 1, 2, 3];
const FACING = [1, 0, 3, 2];
const identity: Transform = { cell: (cell) => cell, owners: SAME };
const across: Transform = { cell: ([x, y], { width }) => [width - 1 - x, y], owners: FACING };
const down: Transform = { cell: ([x, y], { height }) => [x, height - 1 - y], owners: FACING };
const diagonal: Transform = {
  cell: ([x, y], { width }) => [width - 1 - y, width - 1 - x],
  owners: FACING,
};
const half: Transform = {
  cell: ([x, y], { width, height }) => [width - 1 - x, height - 1 - y],
  owners: FACING,
};
const right: Transform = { cell: ([x, y], { width }) => [width - 1 - y, x], owners: [2, 3, 1, 0] };
const left: Transform = { cell: ([x, y], { width }) => [y, width - 1 - x], owners: [3, 2, 0, 1] };

const third: Transform = { cell: turnByThird(1), back: turnByThird(-1), owners: [1, 2, 0, 3] };
const twoThirds: Transform = { cell: turnByThird(-1), back: turnByThird(1), owners: [2, 0, 1, 3] };

function turnByThird(direction: 1 | -1): Transform["cell"] {
  const sine = (direction * Math.sqrt(3)) / 2;
  return ([cellX, cellY], { width }) => {
    const middle = (width - 1) / 2;
    const [x, y] = [cellX - middle, cellY - middle];
    // Adding 0 turns -0 into 0.
    return [Math.round(middle + sine * y - x / 2) + 0, Math.round(middle - sine * x - y / 2) + 0];
  };
}

/** From the strictest to none. */
export const SYMMETRIES = {
  quarter: { name: "Quarter turn", needsSquare: true, transforms: [identity, half, right, left] },
  both: {
    name: "Mirror both ways",
    needsSquare: false,
    transforms: [
      identity,
      half,
      { ...across, owners: [2, 3, 0, 1] },
      { ...down, owners: [3, 2, 1, 0] },
    ],
  },
  half: { name: "Half turn", needsSquare: false, transforms: [identity, half] },
  across: { name: "Mirror left and right", needsSquare: false, transforms: [identity, across] },
  down: { name: "Mirror top and bottom", needsSquare: false, transforms: [identity, down] },
  diagonal: { name: "Mirror diagonally", needsSquare: true, transforms: [identity, diagonal] },
  third: { name: "Third of a turn", needsSquare: true, transforms: [identity, third, twoThirds] },
  none: { name: "None", needsSquare: false, transforms: [identity] },
} as const;

export type Symmetry = keyof typeof SYMMETRIES;

export function symmetriesFor({ width, height }: Grid): Symmetry[] {
  const all = Object.keys(SYMMETRIES) as Symmetry[];
  return all.filter((symmetry) => width === height || !SYMMETRIES[symmetry].needsSquare);
}

/** A cell and its copies, each once, with what leads to each. The cell itself is the first. */
export function imagesOf(
  symmetry: Symmetry,
  grid: Grid,
  cell: Cell,
): { at: Cell; transform: Transform }[] {
  return SYMMETRIES[symmetry].transforms
    .map((transform) => ({ at: transform.cell(cell, grid), transform }))
    .filter(({ at }) => tileOf(grid, at) !== NO_TILE)
    .filter(({ at }, index, all) => all.findIndex((other) => isSameCell(at, other.at)) === index);
}

export function ownerUnder({ owners }: Transform, owner: number | null | undefined): number | null {
  return typeof owner === "number" ? (owners[owner] ?? owner) : null;
}

/** The strictest symmetry that a map's terrain and buildings have. One with no buildings needs units. */
export function symmetryOf(file: MapFile): Symmetry {
  const grid = gridOf(file);
  const rows = file.map.map((row) => [...row]);
  const pieces = PIECE_LISTS.map((list) => file[list] ?? []).find(({ length }) => length > 0) ?? [];
  const standing = new Set(pieces.map(({ type, at, owner }) => `${type} ${at} ${owner ?? null}`));
  const isExact = (transform: Transform): boolean =>
    pieces.every(({ type, at, owner }) =>
      standing.has(`${type} ${transform.cell(at, grid)} ${ownerUnder(transform, owner)}`),
    ) &&
    rows.every((row, y) =>
      row.every((symbol, x) => {
        const [imageX, imageY] = transform.cell([x, y], grid);
        return rows[imageY]?.[imageX] === symbol;
      }),
    );
  const hqs = pieces.filter(({ type }) => type === HQ_ID);
  const isClose = (transform: Transform): boolean =>
    hqs.length === 3 &&
    hqs.every(({ at, owner }) => {
      const [x, y] = transform.cell(at, grid);
      const twin = hqs.find((other) => other.owner === ownerUnder(transform, owner));
      return twin && Math.abs(twin.at[0] - x) <= 1 && Math.abs(twin.at[1] - y) <= 1;
    });
  const holds = (transform: Transform): boolean => (transform.back ? isClose : isExact)(transform);
  return symmetriesFor(grid).find((id) => SYMMETRIES[id].transforms.every(holds)) ?? "none";
}
