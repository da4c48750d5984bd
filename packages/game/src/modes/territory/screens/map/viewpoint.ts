// Where the camera looks.
import { type Cell, clamp, type Point } from "@salient/renderer";
import type { TerritoryBoard } from "../../board/index.ts";

/** The opening view shows about this many tiles along the window's shorter side. */
const OPENING = { tiles: 17, smallestTile: 30 };
/** In rem, as the panels are. Above come the banner and its arrow, and below the selection. */
const CLEARANCE = { around: 4.5, above: 4, below: 4.5 };
/** In CSS pixels: the view draws back no further than this to show two places at once. */
const SMALLEST_FRAMED_TILE = 26;

/** By its corner, since its centre shifts with the height of the dock. */
interface View {
  readonly corner: Point;
  readonly zoom: number;
}

export class Viewpoint {
  readonly #board: TerritoryBoard;
  /** People who share a screen each come back to the view that they left. */
  readonly #left = new Map<number | null, View>();
  #player: number | null = null;

  constructor(board: TerritoryBoard) {
    this.#board = board;
    board.camera.onChange(() => this.#centreIfWhole());
  }

  /** A player starts at their home. Without one, they see everything. */
  passTo(player: number | null, home: Cell | null): void {
    const { camera } = this.#board;
    this.#left.set(this.#player, { corner: camera.visible, zoom: camera.zoom });
    this.#player = player;
    const view = this.#left.get(player);
    if (!home) camera.fit();
    else if (view) this.#returnTo(view);
    else this.#openAt(home);
  }

  /** Pans as little as will bring a cell clear of the panels, the selection's included. */
  reveal(cell: Cell): void {
    const { layout, camera } = this.#board;
    const { x, y } = layout.centre(cell);
    const rem = remSize() / camera.zoom;
    for (const shift of [-CLEARANCE.above, CLEARANCE.below, 0]) {
      camera.reveal({ x, y: y + shift * rem }, CLEARANCE.around * rem);
    }
  }

  /** Reveals a goal, and draws back if that would hide those who are to go there. */
  revealWith(goal: Cell, start: Cell): void {
    const { camera, tileSize } = this.#board;
    const { around, above, below } = CLEARANCE;
    const { width, height } = camera.uncovered;
    const fitting = Math.min(
      (width * camera.zoom - 2 * around * remSize()) / Math.abs(goal[0] - start[0]),
      (height * camera.zoom - (2 * around + above + below) * remSize()) /
        Math.abs(goal[1] - start[1]),
    );
    const wanted = Math.max(SMALLEST_FRAMED_TILE, fitting);
    if (wanted < tileSize) camera.zoomBy(wanted / tileSize);
    this.reveal(start);
    this.reveal(goal);
  }

  get #centre(): Point {
    const { x, y, width, height } = this.#board.camera.uncovered;
    return { x: x + width / 2, y: y + height / 2 };
  }

  #returnTo({ corner, zoom }: View): void {
    const { camera } = this.#board;
    camera.centreOn(corner, zoom);
    const { x, y } = camera.visible;
    camera.panBy((corner.x - x) * zoom, (corner.y - y) * zoom);
  }

  #openAt(home: Cell): void {
    const { camera, layout, stage } = this.#board;
    const tileSize = Math.min(stage.canvas.clientWidth, stage.canvas.clientHeight) / OPENING.tiles;
    this.#board.centreOn(home, Math.max(OPENING.smallestTile, tileSize));
    // Little of the view is spent on the table beyond the map's edge.
    const inward = (at: number, seen: number, whole: number): number => {
      const margin = Math.min(whole, seen - layout.cellSize) / 2;
      return clamp(at, margin, whole - margin);
    };
    const { width, height } = camera.visible;
    const covered = height - camera.uncovered.height;
    const { x, y } = layout.centre(home);
    camera.centreOn({
      x: inward(x, width, layout.width),
      y: inward(y, height, layout.height) - covered / 2,
    });
    this.reveal(home);
  }

  /** Once the whole map would fit, there is nothing to pan to. */
  #centreIfWhole(): void {
    const { camera, layout } = this.#board;
    const { width, height } = camera.uncovered;
    const { x, y } = this.#centre;
    const middle = { x: layout.width / 2, y: layout.height / 2 };
    const isAskew = Math.abs(x - middle.x) + Math.abs(y - middle.y) > 1;
    if (isAskew && width >= layout.width && height >= layout.height) camera.centreOn(middle);
  }
}

function remSize(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
