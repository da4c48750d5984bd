import { between, type Cell, ease, type Point } from "@salient/renderer";
import { Container, RenderLayer } from "pixi.js";
import { playSound } from "../index.ts";
import { Piece, type PieceLook } from "./piece.ts";
import type { BoardParts } from "./scene.ts";

/** A name that lasts from turn to turn, such as an entity's `idOf`. */
export type PieceId = number | string;

export interface PieceSpec extends PieceLook {
  readonly id: PieceId;
  readonly cell: Cell;
}

type Surroundings = Pick<BoardParts, "stage" | "layout" | "effects" | "ms">;

const HURT_COLOUR = 0xff6a5c;

/** The figures of a board, nearer ones in front. An animation of an unknown id does nothing. */
export class Pieces extends Container {
  readonly #board: Surroundings;
  readonly #pieces = new Map<PieceId, Piece>();
  /** No figure hides the health of the one behind it. */
  readonly #gauges = this.addChild(new RenderLayer());

  constructor(board: Surroundings) {
    super({ sortableChildren: true });
    this.#board = board;
    this.#gauges.zIndex = Infinity;
  }

  /** Makes the layer show exactly these pieces. */
  sync(specs: readonly PieceSpec[]): void {
    const wanted = new Set(specs.map(({ id }) => id));
    for (const id of [...this.#pieces.keys()]) if (!wanted.has(id)) this.remove(id);
    for (const spec of specs) this.put(spec);
  }

  put(spec: PieceSpec): Piece {
    const { stage, layout } = this.#board;
    const piece = this.#pieces.get(spec.id) ?? this.#add(spec.id);
    piece.setLook(spec);
    place(piece, layout.centre(spec.cell));
    stage.invalidate();
    return piece;
  }

  remove(id: PieceId): void {
    this.#pieces.get(id)?.destroy({ children: true });
    this.#pieces.delete(id);
    this.#board.stage.invalidate();
  }

  /** Poses a piece on each frame, with the progress from 0 to 1. All that follows is built on it. */
  pose(id: PieceId, duration: number, update: (piece: Piece, t: number) => void): Promise<void> {
    const { stage, ms } = this.#board;
    return stage.animator.tween(ms(duration), (t) => {
      const piece = this.#pieces.get(id);
      if (piece) update(piece, t);
    });
  }

  appear(spec: PieceSpec): Promise<void> {
    this.put(spec).scale.set(0);
    return this.pose(spec.id, 320, (piece, t) => piece.scale.set(ease.pop(t)));
  }

  /** Hops from cell to cell. The path includes both its ends, and `hop` is a height in cells. */
  walk(id: PieceId, path: readonly Cell[], { stepMs = 120, hop = 0.12 } = {}): Promise<void> {
    const { layout } = this.#board;
    const points = path.map((cell) => layout.centre(cell));
    const steps = points.length - 1;
    if (steps < 1) return Promise.resolve();
    let lastStep = -1;
    return this.pose(id, stepMs * Math.min(steps, 8), (piece, t) => {
      const step = Math.min(steps - 1, Math.floor(t * steps));
      const part = t * steps - step;
      if (step !== lastStep) playSound("move");
      lastStep = step;
      place(piece, between(points[step], points[step + 1], part));
      piece.face(points[step + 1].x - points[step].x);
      piece.figure.y = -4 * part * (1 - part) * hop * layout.cellSize;
    });
  }

  /** Draws back and thrusts at a cell. It settles as the blow lands, and the piece then recoils. */
  async lunge(id: PieceId, target: Cell): Promise<void> {
    const { layout } = this.#board;
    const goal = layout.centre(target);
    const lean = (piece: Piece, cells: number): void => {
      const [across, down] = [goal.x - piece.x, goal.y - piece.y];
      const scale = (cells * layout.cellSize) / (Math.hypot(across, down) || 1);
      piece.face(across);
      piece.figure.position.set(across * scale, down * scale);
      piece.figure.rotation = cells * 0.6 * Math.sign(across);
    };
    await this.pose(id, 220, (piece, t) => lean(piece, 0.45 * t * t * (3.5 * t - 2.5)));
    void this.pose(id, 200, (piece, t) => lean(piece, 0.45 * (1 - ease.out(t))));
  }

  /** Flinches, shows the loss, and leaves the bar at `hp`. */
  hurt(id: PieceId, damage: number, hp: number): Promise<void> {
    const { effects, layout, ms } = this.#board;
    const victim = this.#pieces.get(id);
    if (!victim) return Promise.resolve();
    const above = { x: victim.x, y: victim.y - layout.cellSize * 0.4 };
    victim.setHp(hp);
    playSound("hit");
    void effects.impact(victim.position.clone(), { scale: 1.8, duration: ms(240) });
    void effects.floatText(above, `−${damage}`, {
      colour: 0xffe27a,
      scale: 1.3,
      duration: ms(950),
    });
    return this.pose(id, 340, (piece, t) => {
      piece.figure.x = Math.sin(t * 6 * Math.PI) * (1 - t) * layout.cellSize * 0.1;
      piece.figure.tint = t < 0.6 ? HURT_COLOUR : 0xffffff;
    });
  }

  /** Topples, fades, and leaves the layer. */
  async die(id: PieceId): Promise<void> {
    const { effects, ms } = this.#board;
    const victim = this.#pieces.get(id);
    if (!victim) return;
    playSound("death");
    void effects.smoke(victim.position.clone(), { scale: 1.3, duration: ms(700), delay: ms(200) });
    await this.pose(id, 480, (piece, t) => {
      piece.figure.rotation = -Math.sign(piece.figure.scale.x) * 1.4 * ease.in(t);
      piece.alpha = Math.min(1, 2.5 * (1 - t));
    });
    this.remove(id);
  }

  #add(id: PieceId): Piece {
    const piece = this.addChild(new Piece(this.#board.stage, this.#board.layout.cellSize));
    this.#gauges.attach(piece.gauge);
    this.#pieces.set(id, piece);
    return piece;
  }
}

function place(piece: Piece, at: Point): void {
  piece.position.copyFrom(at);
  piece.zIndex = at.y;
}
