// The changes that the set-up screen makes. Each takes the opening that the set-up gives now.
import { type Cell, tileOf } from "@salient/ecs-core";
import { type Recruit, SIDES } from "../../rules/armies.ts";
import type { Opening } from "../../rules/opening.ts";
import type { Army, HexSetup, ListedUnit } from "../../schema.ts";

export type WallGrid = (0 | 1)[][];

/** The opening's walls as rows, cut or padded to a size, with the edge columns kept empty. */
export function wallGrid(
  { grid, walls }: Opening,
  width = grid.width,
  height = grid.height,
): WallGrid {
  const isWall = (x: number, y: number): boolean =>
    x > 0 && x < width - 1 && walls.has(tileOf(grid, [x, y]));
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isWall(x, y) ? 1 : 0)),
  );
}

export function withWall(
  setup: HexSetup,
  opening: Opening,
  [x, y]: Cell,
  isWall: boolean,
): HexSetup {
  const walls = wallGrid(opening);
  walls[y][x] = isWall ? 1 : 0;
  return { ...setup, walls };
}

export function recruitAt({ units }: Opening, [x, y]: Cell): Recruit | undefined {
  return units.find(({ at }) => at[0] === x && at[1] === y);
}

export function recruitsOf({ units }: Opening, owner: number): Recruit[] {
  return units.filter((unit) => unit.owner === owner);
}

export function asListed({ type, hp, damage, speed }: Recruit): ListedUnit {
  return { type, hp, damage, speed };
}

/** Without a type the key is left out, as a set-up is JSON. */
export function withType<Of extends { type?: string }>(entry: Of, type: string | undefined): Of {
  const changed = { ...entry, type };
  if (type === undefined) delete changed.type;
  return changed;
}

/** The unit with the figures of its row. */
export function withUsualFigures({ hp, damage, speed, ...unit }: ListedUnit): ListedUnit {
  return unit;
}

export function withArmy(setup: HexSetup, owner: number, army: Army): HexSetup {
  return { ...setup, [SIDES[owner]]: army };
}

/** The army as a list, with every unit pinned to the cell that it has now. */
function pinned(opening: Opening, owner: number): ListedUnit[] {
  return recruitsOf(opening, owner).map((unit) => ({ ...asListed(unit), at: unit.at }));
}

export function withUnitMoved(
  setup: HexSetup,
  opening: Opening,
  unit: Recruit,
  to: Cell,
): HexSetup {
  const army = setup[SIDES[unit.owner]] ?? {};
  const at = recruitsOf(opening, unit.owner).map((other) => (other === unit ? to : other.at));
  const moved = Array.isArray(army)
    ? army.map((listed, index) => ({ ...listed, at: at[index] }))
    : { ...army, at };
  return withArmy(setup, unit.owner, moved);
}

export function withUnitAdded(
  setup: HexSetup,
  opening: Opening,
  owner: number,
  at: Cell,
): HexSetup {
  return withArmy(setup, owner, [...pinned(opening, owner), { at }]);
}

export function withUnitRemoved(setup: HexSetup, opening: Opening, unit: Recruit): HexSetup {
  const index = recruitsOf(opening, unit.owner).indexOf(unit);
  return withArmy(setup, unit.owner, pinned(opening, unit.owner).toSpliced(index, 1));
}

export function hasOwnStarts(army: Army): boolean {
  return Array.isArray(army) ? army.some(({ at }) => at) : army.at !== undefined;
}

export function withUsualStarts(army: Army): Army {
  if (Array.isArray(army)) return army.map(({ at: _, ...unit }) => unit);
  const { at, ...rest } = army;
  return at ? { count: at.length, ...rest } : rest;
}
