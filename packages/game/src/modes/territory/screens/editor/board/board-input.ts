// Mouse, touch and keyboard all come to the same thing: a stroke that begins, grows and ends.
import { batch } from "@preact/signals";
import type { Cell } from "@salient/ecs-core";
import { CellCursor, clamp, listenToPointer, type Point } from "@salient/renderer";
import type { TerritoryBoard } from "../../../board/index.ts";
import { isSameCell } from "../../../editor/map-file.ts";
import { piecesAt } from "../../../editor/pieces.ts";
import { lineBetween } from "../../../editor/terrain.ts";
import { TWO_POINT_TOOLS } from "../../../editor/tools.ts";
import type { Editor } from "../state/editor.ts";

export const ZOOM_STEP = 1.4;
const LABEL =
  "The map. The arrow keys move, and Enter uses the tool. Shift and Enter begins a line.";

export function listenToBoard(board: TerritoryBoard, editor: Editor): void {
  // One finger draws. Two pan and zoom.
  board.setTouchPanning(false);
  const cursor = listenToKeys(board, editor);
  listenToPointer(board.stage, board.layout, {
    hover(cell): void {
      editor.hovered.value = cell;
    },
    click: ({ cell }) => cursor.jumpTo(cell),
    rightClick: ({ cell }) => pickUp(editor, cell),
  });
  listenToDrags(board, editor);
}

function listenToDrags(board: TerritoryBoard, editor: Editor): void {
  const { canvas, lifetime: signal } = board.stage;
  /** Where the pointer last was, while it drags the view. */
  let grip: Point | null = null;
  let pointerId: number | null = null;
  const down = (event: PointerEvent): void => {
    const cell = board.cellAt(event);
    [grip, pointerId, editor.stroke.value] = [null, null, null];
    if (!event.isPrimary || event.button !== 0) return;
    pointerId = event.pointerId;
    // A name that is being typed is finished before its form can give way to another.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (!cell || !begin(editor, cell)) grip = event;
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== pointerId) return;
    if (grip) board.camera.panBy(grip.x - event.x, grip.y - event.y);
    else extend(editor, nearestCell(board, event));
    grip &&= event;
  };
  const up = (event: PointerEvent): void => {
    if (event.pointerId !== pointerId) return;
    pointerId = null;
    if (event.type === "pointerup") batch(() => editor.finishStroke());
    else editor.stroke.value = null;
  };
  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", up, { signal });
}

function listenToKeys(board: TerritoryBoard, editor: Editor): CellCursor {
  const { stage, layout, camera } = board;
  const cursor = new CellCursor(stage, layout, {
    label: LABEL,
    move(cell): void {
      editor.hovered.value = cell;
      extend(editor, cell);
    },
    activate(cell, { shiftKey, ctrlKey, metaKey }): void {
      if (ctrlKey || metaKey) return;
      const isBegun = editor.stroke.peek() !== null;
      if (!isBegun && !begin(editor, cell)) return;
      const goesOn = shiftKey || TWO_POINT_TOOLS.includes(editor.kit.peek().tool);
      if (isBegun || !goesOn) batch(() => editor.finishStroke());
    },
  });
  stage.world.addChild(cursor);
  const zoom = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (ctrlKey || metaKey) return;
    if (key === "+" || key === "=") camera.zoomBy(ZOOM_STEP);
    if (key === "-") camera.zoomBy(1 / ZOOM_STEP);
  };
  stage.canvas.addEventListener("keydown", zoom, { signal: stage.lifetime });
  return cursor;
}

/** Begins a stroke, unless the cell was wanted for something else. */
function begin(editor: Editor, cell: Cell): boolean {
  const wanted = editor.picking.peek();
  if (wanted) {
    editor.cancel();
    wanted.take(cell);
    return false;
  }
  if (editor.kit.peek().tool === "select") {
    editor.selected.value = cell;
    if (piecesAt(editor.file.peek(), cell).length === 0) return false;
    editor.tab.value = "Draw";
  }
  editor.stroke.value = [cell];
  return true;
}

function extend(editor: Editor, cell: Cell): void {
  const stroke = editor.stroke.peek();
  const last = stroke?.at(-1);
  if (!stroke || !last || isSameCell(last, cell)) return;
  editor.stroke.value = [...stroke, ...lineBetween(last, cell).slice(1)];
}

/** Takes in hand the piece on a tile, or else its terrain. */
function pickUp(editor: Editor, [x, y]: Cell): void {
  const file = editor.file.peek();
  const top = piecesAt(file, [x, y]).at(-1);
  if (top) {
    const { type, owner = null } = top.piece;
    editor.take({ tool: "place", piece: { list: top.list, type }, owner });
  } else {
    editor.takeTerrain([...file.map[y]][x]);
  }
}

/** A drag that leaves the map runs along its edge. */
function nearestCell({ camera, layout }: TerritoryBoard, client: Point): Cell {
  const { x, y } = camera.toWorld(client);
  const { cellSize, columns, rows } = layout;
  return [
    clamp(Math.floor(x / cellSize), 0, columns - 1),
    clamp(Math.floor(y / cellSize), 0, rows - 1),
  ];
}
