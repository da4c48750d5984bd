import { batch, effect } from "@preact/signals";
import { type Cell, tileOf } from "@salient/ecs-core";
import { CellCursor, type CellEvent, listenToPointer, type Point } from "@salient/renderer";
import type { TerritoryBoard } from "../../board/index.ts";
import type { Target } from "../commander.ts";
import type { Hud } from "../hud.ts";
import type { DrawnUnits } from "./drawn-units.ts";
import type { Viewpoint } from "./viewpoint.ts";

const LABEL = "Map. The arrow keys move a cursor, and Enter selects or commands.";
/** How long the pointer stays on a tile before it counts as resting there. */
const REST_MS = 100;

/** Hands what the mouse, a finger or the keyboard's cursor does on the map to the commander. */
export function listenToMap(
  board: TerritoryBoard,
  hud: Hud,
  drawnUnits: DrawnUnits,
  viewpoint: Viewpoint,
): CellCursor {
  const { stage, layout } = board;
  let resting: ReturnType<typeof setTimeout> | undefined;
  const point = (cell: Cell | null): void => {
    const { pointed } = hud.commander;
    const tile = cell && tileOf(hud.world.grid, cell);
    if (tile === pointed.peek()) return;
    batch(() => {
      pointed.value = tile;
      hud.isSweeping.value = true;
    });
    clearTimeout(resting);
    resting = setTimeout(() => {
      hud.isSweeping.value = false;
    }, REST_MS);
  };
  const pick = (cell: Cell, { x, y }: Point = layout.centre(cell)): Target => {
    const inTiles = { x: x / layout.cellSize - 0.5, y: y / layout.cellSize - 0.5 };
    return drawnUnits.pick(hud.world, tileOf(hud.world.grid, cell), inTiles);
  };
  const rightClick = ({ cell, point: place }: CellEvent): void => {
    const { commander } = hud;
    if (commander.tool.value) commander.cancel();
    else commander.commandAt(pick(cell, place));
  };
  const click = (event: CellEvent): void => {
    const { cell, point: place, source, isDouble } = event;
    const { commander } = hud;
    const how = { adds: source.shiftKey || commander.queues.value, isDouble };
    if (source.pointerType === "mouse") {
      // On a Mac, a click with Ctrl is the right click.
      if (source.ctrlKey) rightClick(event);
      else if (source.altKey && hud.session.pings) commander.ping(pick(cell).tile);
      else commander.click(pick(cell, place), how);
      return;
    }
    const pending = hud.session.view.value.pendingOrders.length;
    commander.tap(pick(cell, place), how);
    const hasOrdered = hud.session.view.value.pendingOrders.length > pending;
    const isRepeated = commander.pointed.value === tileOf(hud.world.grid, cell);
    point(hasOrdered || isRepeated || commander.selection.units.length > 0 ? null : cell);
  };

  listenToPointer(stage, layout, {
    hover: point,
    click,
    longPress: ({ cell }) => point(cell),
    rightClick,
    touchDrawsBox: () => hud.commander.drawsBox.value,
    boxDrag(box) {
      const { isPlaying, tool } = hud.commander;
      board.setOverlays({ box: isPlaying && !tool.value ? box : null });
    },
    boxEnd({ min, max, to, source }) {
      // With a tool in hand, a drag is a hasty click.
      const cell = hud.commander.tool.value && layout.cellAt(to);
      if (cell) return hud.commander.click(pick(cell, to));
      const units = drawnUnits.within(hud.world, min, max);
      hud.commander.select((chosen) => (source.shiftKey ? chosen.add(units) : chosen.set(units)));
      hud.commander.drawsBox.value = false;
    },
  });
  const stop = effect(() => {
    stage.canvas.style.cursor = hud.commander.tool.value ? "crosshair" : "default";
  });
  stage.lifetime.addEventListener("abort", () => {
    stop();
    clearTimeout(resting);
  });

  const cursor = new CellCursor(stage, layout, {
    label: LABEL,
    move(cell) {
      viewpoint.reveal(cell);
      point(cell);
    },
    activate(cell, { shiftKey, ctrlKey, metaKey }) {
      if (ctrlKey || metaKey) hud.commander.command(tileOf(hud.world.grid, cell));
      else hud.commander.tap(pick(cell), { adds: shiftKey });
    },
  });
  return stage.world.addChild(cursor);
}
