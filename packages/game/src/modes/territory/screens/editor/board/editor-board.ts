// The game's own board, kept in step with the editor.
import { computed, effect, untracked } from "@preact/signals";
import { exposeBoard, reducedMotion } from "@salient/shell";
import { mix, WHITE } from "../../../board/colour.ts";
import { TerritoryBoard } from "../../../board/index.ts";
import { readLandscape } from "../../../board/read-world.ts";
import { type Landscape, stained } from "../../../board/terrain/landscape.ts";
import { LOOKS } from "../../../board/terrain/looks.ts";
import { heatOf } from "../../../editor/fairness.ts";
import { gridOf } from "../../../editor/map-file.ts";
import { positionOf } from "../../../editor/position.ts";
import { applyStroke, TERRAIN_TOOLS, type Tool, tilesUnder } from "../../../editor/tools.ts";
import type { Editor } from "../state/editor.ts";
import { listenToBoard } from "./board-input.ts";
import { Wash } from "./wash.ts";

/** On a larger map a stroke shows as flat colour, and gets its art when it ends. */
const LIVE_TILES = 48 * 48;
const LIVE_TOOLS: readonly Tool[] = ["brush", "rectangle", "owner", "erase"];
const HEAT = { faint: 0xffd23f, fierce: 0xe01818 };
/** In CSS pixels: close enough to tell what stands on a tile. */
const CLOSE_TILE = 32;

/** The board lasts while the size and the rules do. Destroying it ends all that follows the editor. */
export async function createBoard(host: HTMLElement, editor: Editor): Promise<TerritoryBoard> {
  const { tables } = editor;
  const { world } = editor.position.peek();
  const board = await TerritoryBoard.create(host, tables, world, {
    reducedMotion: () => reducedMotion.peek(),
  });
  const land = readLandscape(tables, world);
  const fits = computed(() => {
    const { width, height } = gridOf(editor.file.value);
    return editor.tables === tables && width === land.width && height === land.height;
  });
  editor.sought.value = editor.hovered.value = null;
  const painters = [
    positionPainter(board, editor, land),
    heatPainter(board, editor, land),
    toolPainter(board, editor, land),
    (): void => seek(board, editor),
  ];
  for (const paint of painters) {
    const stop = effect(() => void (fits.value && paint()));
    board.stage.lifetime.addEventListener("abort", stop);
  }
  listenToBoard(board, editor);
  exposeBoard(board.stage, board.layout);
  return board;
}

function isLive({ width, height }: Landscape, tool: Tool): boolean {
  return width * height <= LIVE_TILES && LIVE_TOOLS.includes(tool);
}

function positionPainter(board: TerritoryBoard, editor: Editor, land: Landscape): () => void {
  const shown = computed(() => {
    const [stroke, kit] = [editor.stroke.value, editor.kit.value];
    if (!stroke || !isLive(land, kit.tool)) return editor.position.value;
    return positionOf(applyStroke(editor.file.value, kit, stroke), editor.tables);
  });
  return () => board.show(shown.value.world);
}

/** Shows what the tool is about to change. */
function toolPainter(board: TerritoryBoard, editor: Editor, land: Landscape): () => void {
  const wash = new Wash(board.stage, land, "nearest");
  const { terrain } = editor.position.peek().world.rules;
  return () => {
    const [stroke, hovered, kit] = [editor.stroke.value, editor.hovered.value, editor.kit.value];
    const isWet = stroke !== null && !isLive(land, kit.tool);
    const cells = isWet ? stroke : hovered && !editor.picking.value && [hovered];
    const style = land.styles[terrain.findIndex(({ symbol }) => symbol === kit.symbol)];
    const isPaint = isWet && TERRAIN_TOOLS.includes(kit.tool);
    const tint = [
      isPaint ? stained(LOOKS[style.look].colour, style) : WHITE,
      isPaint ? 1 : 0.3,
    ] as const;
    wash.show(cells ? tilesUnder(editor.file.peek(), kit, cells) : [], () => tint);
    const selected = kit.tool === "select" && editor.selected.value;
    board.setOverlays({ hover: hovered, selection: selected ? [selected] : [] });
  };
}

/** Shows where the bots' units fell. */
function heatPainter(board: TerritoryBoard, editor: Editor, land: Landscape): () => void {
  const wash = new Wash(board.stage, land, "linear");
  return () => {
    const run = editor.tab.value === "Check" ? editor.trial.run.value : null;
    const grid = run && gridOf(run.draft.value);
    const fits = run && grid?.width === land.width && grid.height === land.height;
    const heat = heatOf(fits ? run.results : []);
    wash.show([...heat.keys()], (tile) => {
      // A few tiles see most of the deaths, and would leave all the others blank.
      const level = Math.sqrt(heat.get(tile) ?? 0);
      return [mix(HEAT.faint, HEAT.fierce, level), 0.25 + 0.65 * level];
    });
  };
}

function seek(board: TerritoryBoard, editor: Editor): void {
  const at = editor.sought.value?.at;
  if (!at) return;
  untracked(() => {
    board.centreOn(at, Math.max(board.tileSize, CLOSE_TILE));
    board.ping(at, "advance");
  });
}
