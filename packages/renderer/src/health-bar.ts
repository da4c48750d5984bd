import type { Atlas } from "./atlas.ts";
import { clamp, type Point } from "./layout.ts";
import { SpritePool } from "./sprite-pool.ts";
import type { Stage } from "./stage.ts";

export interface BarStyle {
  readonly width: number;
  readonly height: number;
  /** Without one the bar turns from green through amber to red as it empties. */
  readonly colour?: number;
}

/** Draws a bar filled to a share from 0 to 1, centred on a point, into a pool being redrawn. */
export function placeBar(
  pool: SpritePool,
  kit: Atlas,
  share: number,
  at: Point,
  { width, height, colour = healthColour(share) }: BarStyle,
): void {
  const solid = kit.texture("solid");
  const rim = height / 2;
  const filled = (width - rim) * clamp(share, 0, 1);
  pool.place(solid, at.x, at.y, 1, 0x121821).setSize(width, height);
  pool
    .place(solid, at.x + (filled + rim - width) / 2, at.y, 1, colour)
    .setSize(filled, height - rim);
}

function healthColour(share: number): number {
  if (share > 0.6) return 0x7fe06a;
  return share > 0.3 ? 0xffc93d : 0xff5a4d;
}

/** A bar centred on its position, full at first. */
export class HealthBar extends SpritePool {
  readonly #stage: Stage;
  readonly #style: BarStyle;

  constructor(stage: Stage, style: BarStyle) {
    super();
    this.#stage = stage;
    this.#style = style;
    this.setShare(1);
  }

  setShare(share: number): void {
    this.begin();
    placeBar(this, this.#stage.kit, share, { x: 0, y: 0 }, this.#style);
    this.end();
    this.#stage.invalidate();
  }
}
