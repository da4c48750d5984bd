import type { Atlas } from "./atlas.ts";
import { GLYPH_PADDING, GLYPH_SIZE, GLYPHS } from "./kit.ts";
import type { Point } from "./layout.ts";
import { SpritePool } from "./sprite-pool.ts";
import type { Stage } from "./stage.ts";

export interface TextStyle {
  /** The font size, in world units. */
  readonly size: number;
  readonly colour?: number;
}

/** Writes one outlined line, centred on a point, into a pool that is being redrawn. */
export function placeText(
  pool: SpritePool,
  kit: Atlas,
  text: string,
  at: Point,
  { size, colour }: TextStyle,
): void {
  const scale = size / GLYPH_SIZE;
  const glyphs = [...text].map((glyph) => kit.texture(GLYPHS.includes(glyph) ? glyph : "?"));
  const advances = glyphs.map((glyph) => (glyph.width - 2 * GLYPH_PADDING) * scale);
  let x = at.x - advances.reduce((sum, advance) => sum + advance, 0) / 2;
  glyphs.forEach((glyph, index) => {
    pool.place(glyph, x + advances[index] / 2, at.y, scale, colour);
    x += advances[index];
  });
}

/** A number or a few ASCII words, centred on its position. Changing it uploads nothing. */
export class Label extends SpritePool {
  readonly #stage: Stage;
  readonly #style: TextStyle;

  constructor(stage: Stage, text: string | number, style: TextStyle) {
    super();
    this.#stage = stage;
    this.#style = style;
    this.setText(text);
  }

  setText(text: string | number): void {
    this.begin();
    placeText(this, this.#stage.kit, String(text), { x: 0, y: 0 }, this.#style);
    this.end();
    this.#stage.invalidate();
  }
}
