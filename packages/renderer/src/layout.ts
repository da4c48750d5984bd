export type Cell = readonly [x: number, y: number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Where the cells of a board lie, in world units. The board's top left corner is the origin. */
export interface Layout {
  readonly columns: number;
  readonly rows: number;
  /** The distance between the centres of two neighbours. */
  readonly cellSize: number;
  readonly width: number;
  readonly height: number;
  centre(cell: Cell): Point;
  /** The cell's corners, clockwise, drawn in by `inset` from each edge. */
  outline(cell: Cell, inset?: number): Point[];
  /** The cell under a point, or null beside the board. */
  cellAt(point: Point): Cell | null;
}

export function squareLayout(columns: number, rows: number, cellSize: number): Layout {
  const centre = ([x, y]: Cell): Point => ({ x: (x + 0.5) * cellSize, y: (y + 0.5) * cellSize });
  return {
    columns,
    rows,
    cellSize,
    width: columns * cellSize,
    height: rows * cellSize,
    centre,
    outline: (cell: Cell, inset = 0): Point[] => corners(centre(cell), cellSize / 2 - inset, 4),
    cellAt: ({ x, y }: Point): Cell | null =>
      within(columns, rows, [Math.floor(x / cellSize), Math.floor(y / cellSize)]),
  };
}

/** Hexagons with a corner on top, `cellSize` wide. Odd rows are shifted right by half a cell. */
export function hexLayout(columns: number, rows: number, cellSize: number): Layout {
  const radius = cellSize / Math.sqrt(3);
  const rowStep = radius * 1.5;
  const shift = (row: number): number => (row & 1) / 2;
  const centre = ([x, y]: Cell): Point => ({
    x: (x + 0.5 + shift(y)) * cellSize,
    y: y * rowStep + radius,
  });
  // A point belongs to the nearest centre, which is in the row above it or the row below.
  const cellAt = (point: Point): Cell | null => {
    const inRow = (row: number): Cell => [Math.floor(point.x / cellSize - shift(row)), row];
    const row = Math.floor((point.y - radius) / rowStep);
    const [above, below] = [inRow(row), inRow(row + 1)];
    const isAbove = distance(point, centre(above)) <= distance(point, centre(below));
    return within(columns, rows, isAbove ? above : below);
  };
  return {
    columns,
    rows,
    cellSize,
    width: (columns + (rows > 1 ? 0.5 : 0)) * cellSize,
    height: (rows - 1) * rowStep + 2 * radius,
    centre,
    outline: (cell: Cell, inset = 0): Point[] => corners(centre(cell), cellSize / 2 - inset, 6),
    cellAt,
  };
}

export function sameCell(a: Cell | null, b: Cell | null): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** The point a share `t` of the way from `a` to `b`. */
export function between(a: Point, b: Point, t: number): Point {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function within(columns: number, rows: number, cell: Cell): Cell | null {
  const [x, y] = cell;
  return x >= 0 && y >= 0 && x < columns && y < rows ? cell : null;
}

/** A regular polygon with an upright edge on its right, `apothem` away from its centre. */
function corners(centre: Point, apothem: number, sides: number): Point[] {
  const step = (2 * Math.PI) / sides;
  const radius = apothem / Math.cos(step / 2);
  return Array.from({ length: sides }, (_, side) => ({
    x: centre.x + radius * Math.cos((side - 0.5) * step),
    y: centre.y + radius * Math.sin((side - 0.5) * step),
  }));
}
