import { effect, signal } from "@preact/signals";
import type { ModeTypes } from "@salient/ecs-core";
import {
  type Box,
  type Cell,
  CellCursor,
  Effects,
  Highlights,
  type Layout,
  listenToPointer,
  type Stage,
} from "@salient/renderer";
import { Container } from "pixi.js";
import type { ComponentChildren } from "preact";
import { exposeBoard, type Session } from "../index.ts";
import { Pieces } from "./pieces.ts";
import { Playback } from "./playback.ts";
import type { BoardParts, Scene } from "./scene.ts";
import { asOnScreen, swap, upright } from "./upright.ts";

export interface BoardOptions<Types extends ModeTypes> {
  readonly session: Session<Types>;
  readonly layout: Layout;
  /** What a screen reader calls the board. */
  readonly label: string;
  /** The room around the cells, in world units. */
  readonly margin?: number;
  /** Where the keyboard's cursor starts. */
  readonly start?: Cell;
  createScene(board: BoardParts): Scene<Types>;
}

/** What the page shows over the canvas. */
export interface Overlay {
  readonly card?: { readonly at: Box; readonly content: ComponentChildren };
  readonly spoken?: string;
}

type Pointed = { readonly cell: Cell; readonly by: "mouse" | "touch" | "keys" } | null;

const CLOSEST_CELL_PIXELS = 160;

export interface MountedBoard {
  /** Gives the keyboard's cursor to a viewer: where they left it, or else at `start`. */
  passCursor(viewer: number | null, start: Cell | undefined): void;
}

/** Builds a game's scene on the stage and wires it up, all of which ends with the stage. */
export function mountBoard<Types extends ModeTypes>(
  stage: Stage,
  options: BoardOptions<Types>,
  isUpright: boolean,
  onOverlay: (overlay: Overlay) => void,
): MountedBoard {
  const { session, margin = options.layout.cellSize / 2 } = options;
  const layout = isUpright ? upright(options.layout) : options.layout;
  const effects = new Effects(stage, layout.cellSize);
  let playback: Playback<Types> | undefined;
  const ms = (duration: number): number => duration / (playback?.speed ?? 1);
  const basics = { stage, layout, effects, ms };
  const parts = { ...basics, ground: new Container(), pieces: new Pieces(basics) };
  const highlights = new Highlights(stage, layout);
  stage.world.addChild(parts.ground, highlights, parts.pieces, effects);
  stage.camera.setBoard(layout, margin);
  stage.camera.enableControls({
    dragButtons: ["middle"],
    maxZoom: CLOSEST_CELL_PIXELS / layout.cellSize,
  });

  const scene = options.createScene(parts);
  playback = new Playback(scene, stage.animator);
  const pointed = signal<Pointed>(null);
  const point = (next: Pointed): void => {
    pointed.value = next;
  };
  const activate = (cell: Cell): void => {
    if (session.view.peek().canOrder) scene.activate(cell);
  };
  const input = { point, activate, cancel: (): boolean => scene.cancel?.() ?? false };
  listenToBoard(stage, layout, input);
  const passCursor = listenToKeys(stage, layout, options, isUpright, input);

  const stopPresenting = session.present(playback);
  const stopLooking = effect(() => {
    const { isAnimating } = session.view.value;
    const { cell = null, by } = pointed.value ?? {};
    const look = scene.look(cell);
    highlights.show(look.highlights ?? []);
    stage.canvas.style.cursor = look.pointer ?? "default";
    // During an animation the world is ahead of the picture, so a card would tell of another piece.
    const hasCard = cell && look.card && !isAnimating;
    onOverlay({
      card: hasCard ? { at: cellBox(stage, layout, cell), content: look.card } : undefined,
      spoken: by === "keys" ? look.label : undefined,
    });
  });
  const stopForgetting = effect(() => {
    // A finger, unlike a mouse, is gone from the cell that it tapped.
    if (session.view.value.isAnimating && pointed.peek()?.by === "touch") point(null);
  });
  exposeBoard(stage, layout);
  stage.lifetime.addEventListener("abort", () => {
    stopLooking();
    stopForgetting();
    playback.stop();
    stopPresenting();
  });
  return { passCursor };
}

interface BoardInput {
  point(pointed: Pointed): void;
  activate(cell: Cell): void;
  cancel(): boolean;
}

function listenToBoard(stage: Stage, layout: Layout, input: BoardInput): void {
  listenToPointer(stage, layout, {
    hover: (cell) => input.point(cell && { cell, by: "mouse" }),
    longPress: ({ cell }) => input.point({ cell, by: "touch" }),
    rightClick: input.cancel,
    click({ cell, source }) {
      input.point({ cell, by: source.pointerType === "touch" ? "touch" : "mouse" });
      input.activate(cell);
    },
  });
}

function listenToKeys<Types extends ModeTypes>(
  stage: Stage,
  layout: Layout,
  { label, start, session }: BoardOptions<Types>,
  isUpright: boolean,
  input: BoardInput,
): MountedBoard["passCursor"] {
  const convert = (cell: Cell): Cell => (isUpright ? swap(cell) : cell);
  const cursor = new CellCursor(stage, isUpright ? asOnScreen(layout) : layout, {
    label,
    start: start && convert(start),
    move: (cell) => input.point({ cell: convert(cell), by: "keys" }),
    activate: (cell, { repeat }) => repeat || input.activate(convert(cell)),
  });
  stage.world.addChild(cursor);
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && input.cancel()) event.preventDefault();
  };
  const { lifetime: signal } = stage;
  document.addEventListener("keydown", cancelOnEscape, { signal });
  stage.canvas.addEventListener("blur", () => input.point(null), { signal });

  // Where one person left the cursor would tell the next of their last order.
  const firstCell = cursor.cell;
  const cells = new Map<number | null, Cell>();
  let holder = session.view.peek().viewer;
  return (viewer, ownStart) => {
    if (viewer === holder) return;
    cells.set(holder, cursor.cell);
    holder = viewer;
    cursor.jumpTo(cells.get(viewer) ?? (ownStart ? convert(ownStart) : firstCell));
    input.point(null);
  };
}

/** The place of a cell in the window, with room above it for a figure's head. */
function cellBox({ camera }: Stage, layout: Layout, cell: Cell): Box {
  const { x, y } = camera.toClient(layout.centre(cell));
  const side = layout.cellSize * camera.zoom;
  return { x: x - side / 2, y: y - side * 0.7, width: side, height: side * 1.2 };
}
