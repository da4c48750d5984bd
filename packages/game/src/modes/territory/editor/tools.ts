// What each tool does with a stroke: the cells that a drag passed through, or the one that was clicked.
import { type Cell, type Tile, tileOf } from "@salient/ecs-core";
import { gridOf, isSameCell, type MapFile, type PieceList, withValue } from "./map-file.ts";
import { freeName } from "./names.ts";
import { erasePieces, givePieces, mayBeNeutral, movePieces, placePiece } from "./pieces.ts";
import type { Symmetry } from "./symmetry.ts";
import { brushTiles, paint, patchTiles, rectangleTiles, withImages } from "./terrain.ts";

export type Tool = "select" | "brush" | "rectangle" | "fill" | "place" | "owner" | "area" | "erase";

/** What is in hand. */
export interface Kit {
  readonly tool: Tool;
  readonly symmetry: Symmetry;
  /** The terrain's symbol. */
  readonly symbol: string;
  readonly brushSize: number;
  readonly piece: { readonly list: PieceList; readonly type: string };
  readonly count: number;
  readonly owner: number | null;
}

export const TERRAIN_TOOLS: readonly Tool[] = ["brush", "rectangle", "fill"];
/** Those that go from one cell to another, whatever lies between. */
export const TWO_POINT_TOOLS: readonly Tool[] = ["select", "rectangle", "area"];

/** What cannot be neutral goes to the first player. */
export function ownerOfPiece({ piece, owner }: Pick<Kit, "piece" | "owner">): number | null {
  return owner ?? (mayBeNeutral(piece.list, piece.type) ? null : 0);
}

/** The tiles that a stroke bears on, with their copies. */
export function tilesUnder(file: MapFile, kit: Kit, stroke: readonly Cell[]): Tile[] {
  const grid = gridOf(file);
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  const mirrored = (tiles: readonly Tile[]): Tile[] => withImages(kit.symmetry, grid, tiles);
  switch (kit.tool) {
    case "area":
      return rectangleTiles(grid, first, last);
    case "rectangle":
      return mirrored(rectangleTiles(grid, first, last));
    case "brush":
      return mirrored(brushTiles(grid, stroke, kit.brushSize));
    case "owner":
    case "erase":
      return mirrored(brushTiles(grid, stroke, 1));
    default:
      return mirrored([tileOf(grid, last)]);
  }
}

export function applyStroke(file: MapFile, kit: Kit, stroke: readonly Cell[]): MapFile {
  const { symmetry, symbol, owner, piece, count } = kit;
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  switch (kit.tool) {
    case "select":
      return movePieces(file, symmetry, first, last);
    case "brush":
    case "rectangle":
      return paint(file, tilesUnder(file, kit, stroke), symbol);
    case "fill":
      return paint(file, withImages(symmetry, gridOf(file), patchTiles(file, last)), symbol);
    case "place": {
      const many = piece.list === "units" && count > 1 ? { count } : {};
      const placed = { type: piece.type, owner: ownerOfPiece(kit), at: last, ...many };
      return placePiece(file, symmetry, piece.list, placed);
    }
    case "owner":
      return givePieces(file, symmetry, stroke, owner);
    case "erase":
      return erasePieces(file, symmetry, stroke);
    case "area": {
      const area = isSameCell(first, last) ? { at: first } : { at: first, to: last };
      return withValue(file, ["areas", freeName(file, "area")], area);
    }
  }
}
