// Edits to the units, the buildings and the players. Each is made on every copy of its cell.
import type { Cell, JsonObject } from "@salient/ecs-core";
import { HQ_ID } from "../schema/tables.ts";
import {
  gridOf,
  isSameCell,
  type MapFile,
  PIECE_LISTS,
  type Piece,
  type PieceList,
  playersOf,
} from "./map-file.ts";
import { imagesOf, ownerUnder, type Symmetry, type Transform } from "./symmetry.ts";

/** A building takes the place of the one on its tile. Units join their like. */
export function placePiece(
  file: MapFile,
  symmetry: Symmetry,
  list: PieceList,
  piece: Piece,
): MapFile {
  let pieces = file[list] ?? [];
  for (const { at, transform } of imagesOf(symmetry, gridOf(file), piece.at)) {
    const copy = { ...piece, owner: ownerUnder(transform, piece.owner), at };
    pieces = list === "units" ? withUnits(pieces, copy) : withBuilding(pieces, copy);
  }
  return withOwnersSeated({ ...file, [list]: pieces });
}

function withBuilding(buildings: readonly Piece[], building: Piece): Piece[] {
  const index = buildings.findIndex(({ at }) => isSameCell(at, building.at));
  return index < 0 ? [...buildings, building] : buildings.with(index, building);
}

function withUnits(units: readonly Piece[], added: Piece): Piece[] {
  const index = units.findIndex(
    ({ type, owner, at, name }) =>
      type === added.type && owner === added.owner && isSameCell(at, added.at) && !name,
  );
  if (index < 0) return [...units, added];
  const count = (units[index].count ?? 1) + (added.count ?? 1);
  return units.with(index, { ...units[index], count });
}

export function erasePieces(file: MapFile, symmetry: Symmetry, cells: readonly Cell[]): MapFile {
  return changePieces(file, symmetry, cells, () => null);
}

export function mayBeNeutral(list: PieceList, type: string): boolean {
  return list === "buildings" && type !== HQ_ID;
}

/** What cannot be neutral stays as it is. */
export function givePieces(
  file: MapFile,
  symmetry: Symmetry,
  cells: readonly Cell[],
  owner: number | null,
): MapFile {
  return withOwnersSeated(
    changePieces(file, symmetry, cells, (piece, transform, list) =>
      owner === null && !mayBeNeutral(list, piece.type)
        ? piece
        : { ...piece, owner: ownerUnder(transform, owner) },
    ),
  );
}

export function movePieces(file: MapFile, symmetry: Symmetry, from: Cell, to: Cell): MapFile {
  const grid = gridOf(file);
  if (piecesAt(file, from).length === 0) return file;
  return changePieces(file, symmetry, [from], (piece, transform) => ({
    ...piece,
    at: transform.cell(to, grid),
  }));
}

export function piecesAt(
  file: MapFile,
  cell: Cell,
): { list: PieceList; index: number; piece: Piece }[] {
  return PIECE_LISTS.flatMap((list) =>
    (file[list] ?? []).flatMap((piece, index) =>
      isSameCell(piece.at, cell) ? { list, index, piece } : [],
    ),
  );
}

/** New players begin as the first does. Those who go take their pieces, or leave them neutral. */
export function withPlayerCount(file: MapFile, count: number): MapFile {
  const old = playersOf(file);
  const { gold }: JsonObject = old[0] ?? {};
  const isGone = ({ owner }: Piece): boolean => (owner ?? 0) >= count;
  return {
    ...file,
    players: Array.from({ length: count }, (_, player) => old[player] ?? { gold }),
    seats: file.seats && Array.from({ length: count }, (_, seat) => file.seats?.[seat] ?? "normal"),
    units: file.units?.filter((unit) => !isGone(unit)),
    buildings: file.buildings
      ?.filter((building) => !isGone(building) || building.type !== HQ_ID)
      .map((building) => (isGone(building) ? { ...building, owner: null } : building)),
  };
}

function withOwnersSeated(file: MapFile): MapFile {
  const pieces = PIECE_LISTS.flatMap((list) => file[list] ?? []);
  const needed = pieces.reduce((most, { owner }) => Math.max(most, (owner ?? 0) + 1), 0);
  return needed > playersOf(file).length ? withPlayerCount(file, needed) : file;
}

/** `change` gives a piece's successor, or `null` to remove it. */
function changePieces(
  file: MapFile,
  symmetry: Symmetry,
  cells: readonly Cell[],
  change: (piece: Piece, transform: Transform, list: PieceList) => Piece | null,
): MapFile {
  const grid = gridOf(file);
  const images = cells.flatMap((cell) => imagesOf(symmetry, grid, cell));
  const transforms = new Map(images.toReversed().map(({ at, transform }) => [`${at}`, transform]));
  const changed = (list: PieceList): Piece[] | undefined =>
    file[list]?.flatMap((piece) => {
      const transform = transforms.get(`${piece.at}`);
      return (transform ? change(piece, transform, list) : piece) ?? [];
    });
  return { ...file, buildings: changed("buildings"), units: changed("units") };
}
