// What the editor draws over the board: axes, areas, names, the piece in hand and the problems.
import { useComputed, useSignal } from "@preact/signals";
import type { Cell, Grid } from "@salient/ecs-core";
import { valueAt } from "@salient/runtime/kit";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { TerritoryBoard } from "../../../board/index.ts";
import { outlineOf } from "../../../board/outline.ts";
import { keyOf } from "../../../editor/fields.ts";
import {
  cellsIn,
  gridOf,
  type MapFile,
  PIECE_LISTS,
  type PieceList,
} from "../../../editor/map-file.ts";
import { piecesAt } from "../../../editor/pieces.ts";
import { imagesOf, ownerUnder, type Symmetry } from "../../../editor/symmetry.ts";
import { ownerOfPiece } from "../../../editor/tools.ts";
import { regionOf, tilesOf } from "../../../missions/places.ts";
import type { Editor } from "../state/editor.ts";
import { pieceImage } from "./pictures.ts";

interface Label {
  readonly text: string;
  /** In tiles. */
  readonly x: number;
  readonly y: number;
}

interface Ghost {
  readonly image?: string;
  readonly at: Cell;
}

/** In CSS pixels: a problem can be seen from however far. */
const LEAST_RING = 11;

export function Marks({ editor, board }: { editor: Editor; board: TerritoryBoard }): VNode {
  const view = useSignal(board.camera.visible);
  useEffect(() => {
    const follow = (): void => {
      view.value = board.camera.visible;
    };
    follow();
    return board.camera.onChange(follow);
  }, [board]);
  const file = editor.file.value;
  const grid = gridOf(file);
  const areas = useMemo(() => areasOf(file), [JSON.stringify([file.areas, grid])]);
  const names = useMemo(() => namesOn(file), [file]);
  const ghosts = useComputed(() => [...refusedPieces(editor), ...piecesInHand(editor)]).value;
  const pins = useComputed(() => pinsOf(editor)).value;
  const size = board.tileSize;
  const origin = [view.value.x, view.value.y].map((offset) => -offset * board.camera.zoom);
  return (
    <svg class="editor-marks" aria-hidden="true">
      <g transform={`translate(${origin})`}>
        <g transform={`scale(${size})`}>
          <path class="editor-axes" d={axesOf(editor.kit.value.symmetry, grid)} />
          <path class="editor-areas" d={areas.outline} />
          <path
            class="editor-pins"
            d={pins.map(({ x, y }) => `M${x - 0.5} ${y}h1v1h-1z`).join("")}
          />
          {ghosts.map(({ image, at: [x, y] }, index) => (
            <image key={index} href={image} x={x} y={y} width={1} height={1} />
          ))}
        </g>
        {[...areas.labels, ...names, ...pins].map(({ text, x, y }, index) => (
          <text key={index} x={x * size} y={y * size} dy="-0.3em">
            {text}
          </text>
        ))}
        {editor.findings.value.map(
          ({ at, severity }, index) =>
            at && (
              <g
                key={index}
                class={`editor-finding editor-${severity}`}
                transform={`translate(${at.map((step) => (step + 0.5) * size)})`}
              >
                <circle r={Math.max(LEAST_RING, 0.75 * size)} />
                <text y={-Math.max(LEAST_RING, 0.75 * size)} dy="-0.2em">
                  !
                </text>
              </g>
            ),
        )}
      </g>
    </svg>
  );
}

/** The lines that a symmetry mirrors in, or a cross on the point that it turns about. */
function axesOf(symmetry: Symmetry, { width, height }: Grid): string {
  const [upright, level] = [`M${width / 2} 0v${height}`, `M0 ${height / 2}h${width}`];
  const pivot = `M${width / 2 - 1} ${height / 2}h2m-1-1v2`;
  const axes: Record<Symmetry, string> = {
    none: "",
    across: upright,
    down: level,
    both: upright + level,
    diagonal: `M0 ${height}L${width} 0`,
    half: pivot,
    third: pivot,
    quarter: pivot,
  };
  return axes[symmetry];
}

function areasOf(file: MapFile): { outline: string; labels: Label[] } {
  const grid = gridOf(file);
  const areas = new Map(Object.entries(file.areas ?? {}));
  const drawn = [...areas].flatMap(([area, { name = area }]) => {
    const region = regionOf({ areas }, { area });
    if (!region) return [];
    const label = {
      text: name,
      x: (region.left + region.right + 1) / 2,
      y: region.top - region.radius,
    };
    return { label, outline: outlineOf(grid, tilesOf(grid, region)) };
  });
  return {
    outline: drawn.map(({ outline }) => outline).join(""),
    labels: drawn.map(({ label }) => label),
  };
}

function namesOn(file: MapFile): Label[] {
  return PIECE_LISTS.flatMap((list) => file[list] ?? []).flatMap(({ name, at: [x, y] }) =>
    name ? { text: name, x: x + 0.5, y } : [],
  );
}

/** The tiles that the open objective, trigger or stance speaks of. */
function pinsOf(editor: Editor): Label[] {
  const entry = editor.unfolded.value.slice(0, 2);
  if (editor.tab.value !== "Mission" || typeof entry[1] !== "number") return [];
  return cellsIn(valueAt(editor.file.value, entry), entry).map(({ path, at: [x, y] }) => {
    const key = keyOf(path);
    return { text: key === "at" ? keyOf(path.slice(0, -1)) : key, x: x + 0.5, y };
  });
}

/** The board leaves out the pieces that cannot stand where they are listed. */
function refusedPieces(editor: Editor): Ghost[] {
  return editor.position.value.refused.flatMap(({ path }) => {
    const list = path[0] as PieceList;
    const piece = editor.file.value[list]?.[Number(path[1])];
    return piece
      ? { at: piece.at, image: pieceImage(editor.tables, list, piece.type, piece.owner) }
      : [];
  });
}

function piecesInHand(editor: Editor): Ghost[] {
  const [kit, stroke, file] = [editor.kit.value, editor.stroke.value, editor.file.value];
  const cell = stroke?.at(-1) ?? editor.hovered.value;
  const moved =
    kit.tool === "select" && stroke && stroke.length > 1 && piecesAt(file, stroke[0]).at(0);
  const placed = kit.tool === "place" && {
    list: kit.piece.list,
    piece: { ...kit.piece, owner: ownerOfPiece(kit) },
  };
  const held = moved || placed;
  if (!cell || !held || editor.picking.value) return [];
  const { list, piece } = held;
  return imagesOf(kit.symmetry, gridOf(file), cell).map(({ at, transform }) => ({
    at,
    image: pieceImage(editor.tables, list, piece.type, ownerUnder(transform, piece.owner)),
  }));
}
