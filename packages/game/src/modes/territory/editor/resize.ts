import { NO_TILE, tileOf } from "@salient/ecs-core";
import { CELL_KEYS, gridOf, isCell, type MapFile, mapMembers, type Piece } from "./map-file.ts";
import { symbolsOf } from "./terrain.ts";

export type Size = readonly [width: number, height: number];
/** The point of the map that stays put, from [0, 0] at the top left to [1, 1]. */
export type Anchor = readonly [across: number, down: number];

/**
 * Adds tiles of `symbol`, or cuts tiles off with the pieces on them. Everything that names a tile
 * moves with the land.
 */
export function resize(
  file: MapFile,
  [width, height]: Size,
  anchor: Anchor,
  symbol: string,
): MapFile {
  const old = gridOf(file);
  const dx = Math.trunc((width - old.width) * anchor[0]);
  const dy = Math.trunc((height - old.height) * anchor[1]);
  const symbols = symbolsOf(file);
  const rowAt = (y: number): string =>
    Array.from({ length: width }, (_, x) => symbols[tileOf(old, [x - dx, y - dy])] ?? symbol).join(
      "",
    );
  const moved = mapMembers(file, (key, member) =>
    CELL_KEYS.has(key) && isCell(member) ? [member[0] + dx, member[1] + dy] : member,
  );
  const isOnMap = ({ at }: Piece): boolean => tileOf({ ...old, width, height }, at) !== NO_TILE;
  return {
    ...moved,
    map: Array.from({ length: height }, (_, y) => rowAt(y)),
    size: undefined,
    buildings: moved.buildings?.filter(isOnMap),
    units: moved.units?.filter(isOnMap),
  };
}
