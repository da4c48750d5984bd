import { Container } from "pixi.js";
import type { Atlas, Frame } from "./atlas.ts";
import type { Cell, Layout } from "./layout.ts";
import { SpritePool } from "./sprite-pool.ts";
import type { Stage } from "./stage.ts";

export interface Highlight {
  readonly cells: readonly Cell[];
  readonly colour: number;
  /** The opacity of the inside: 0.3 unless given. */
  readonly fill?: number;
  /** The opacity of the rim: 0.9 unless given. */
  readonly rim?: number;
}

/** Tinted cells, in the shape that the layout gives them. */
export class Highlights extends Container {
  readonly #stage: Stage;
  readonly #layout: Layout;
  readonly #atlas: Atlas<"fill" | "rim">;
  readonly #pool = this.addChild(new SpritePool());

  constructor(stage: Stage, layout: Layout) {
    super();
    this.#stage = stage;
    this.#layout = layout;
    this.#atlas = stage.createAtlas(
      { fill: cellFrame(layout, "fill"), rim: cellFrame(layout, "stroke") },
      192 / layout.cellSize,
    );
    this.once("destroyed", () => this.#atlas.destroy());
  }

  /** Replaces whatever was shown. Later highlights cover earlier ones. */
  show(highlights: readonly Highlight[]): void {
    this.#pool.begin();
    for (const { cells, colour, fill = 0.3, rim = 0.9 } of highlights) {
      for (const cell of cells) {
        const { x, y } = this.#layout.centre(cell);
        this.#pool.place(this.#atlas.texture("fill"), x, y, 1, colour).alpha = fill;
        this.#pool.place(this.#atlas.texture("rim"), x, y, 1, colour).alpha = rim;
      }
    }
    this.#pool.end();
    this.#stage.invalidate();
  }
}

function cellFrame(layout: Layout, method: "fill" | "stroke"): Frame {
  const side = layout.cellSize * 1.25;
  const centre = layout.centre([0, 0]);
  return {
    width: side,
    height: side,
    paint(context: CanvasRenderingContext2D): void {
      context.translate(side / 2 - centre.x, side / 2 - centre.y);
      for (const { x, y } of layout.outline([0, 0], layout.cellSize * 0.05)) context.lineTo(x, y);
      context.closePath();
      context.fillStyle = context.strokeStyle = "#fff";
      context.lineWidth = layout.cellSize * 0.04;
      context[method]();
    },
  };
}
