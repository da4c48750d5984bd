import { CanvasSource, Rectangle, Sprite, Texture } from "pixi.js";
import type { Point } from "./layout.ts";
import { packShelves } from "./shelves.ts";

export type Painter = (context: CanvasRenderingContext2D) => void;

/** One picture, measured in world units. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The point of the picture that lands on a sprite's position. The middle, unless given. */
  readonly anchor?: Point;
  /** Repeats the edge pixels outwards, so that tiles which butt together show no seams. */
  readonly seamless?: boolean;
  /** Paints from (0, 0) at the top left to (width, height), to which it is clipped. */
  readonly paint: Painter;
}

/** Pixels around each frame, which keep neighbours out of the first three mipmap levels. */
const GUTTER = 8;
/** The largest texture that every WebGL 2 device of note can hold. */
const MAX_SIDE = 4096;

/** Named pictures, painted once on one texture so that they draw in one batch. */
export class Atlas<Name extends string = string> {
  readonly source: CanvasSource;
  /** Pixels a world unit. */
  readonly resolution: number;
  readonly #textures = new Map<string, Texture>();

  constructor(frames: Readonly<Record<Name, Frame>>, resolution: number) {
    const entries = Object.entries<Frame>(frames);
    const slot = (units: number): number => (Math.ceil((units * resolution) / GUTTER) + 2) * GUTTER;
    const sheet = packShelves(
      entries.map(([, frame]) => ({ width: slot(frame.width), height: slot(frame.height) })),
    );
    if (Math.max(sheet.width, sheet.height) > MAX_SIDE) {
      throw new Error(
        `The atlas needs ${sheet.width} x ${sheet.height} pixels, and ${MAX_SIDE} is the most. ` +
          "Lower its resolution, or split it.",
      );
    }
    const context = createCanvas(sheet.width, sheet.height);
    this.resolution = resolution;
    entries.forEach(([, frame], index) => {
      const { x, y } = sheet.places[index];
      stamp(context, paintFrame(frame, resolution), x + GUTTER, y + GUTTER, frame.seamless);
    });
    this.source = new CanvasSource({ resource: context.canvas, autoGenerateMipmaps: true });
    // Given at construction, a fractional resolution can round the size, which clears the canvas.
    this.source.resolution = resolution;
    entries.forEach(([name, frame], index) => {
      this.#textures.set(name, this.#cut(frame, sheet.places[index]));
    });
  }

  texture(name: Name): Texture {
    const texture = this.#textures.get(name);
    if (!texture) throw new Error(`The atlas has no frame named "${name}".`);
    return texture;
  }

  sprite(name: Name, at: Point = { x: 0, y: 0 }): Sprite {
    return new Sprite({ texture: this.texture(name), x: at.x, y: at.y });
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy();
    this.#textures.clear();
    this.source.destroy();
  }

  #cut({ width, height, anchor }: Frame, place: Point): Texture {
    const [x, y] = [place.x, place.y].map((pixels) => (pixels + GUTTER) / this.resolution);
    return new Texture({
      source: this.source,
      frame: new Rectangle(x, y, width, height),
      defaultAnchor: anchor ? { x: anchor.x / width, y: anchor.y / height } : { x: 0.5, y: 0.5 },
    });
  }
}

/** A blank canvas, kept in main memory: it is painted once and then read. */
export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** A frame on a canvas of its own, which also suits portraits in the DOM. */
export function paintFrame(frame: Frame, resolution: number): HTMLCanvasElement {
  const pixels = (units: number): number => Math.max(1, Math.ceil(units * resolution));
  const context = createCanvas(pixels(frame.width), pixels(frame.height));
  context.scale(resolution, resolution);
  context.lineJoin = "round";
  context.lineCap = "round";
  frame.paint(context);
  return context.canvas;
}

function stamp(
  sheet: CanvasRenderingContext2D,
  picture: HTMLCanvasElement,
  x: number,
  y: number,
  seamless = false,
): void {
  // Each span is: start and length in the picture, then offset and length on the sheet.
  const spans = (size: number): number[][] => {
    const whole = [0, size, 0, size];
    return seamless ? [[0, 1, -GUTTER, GUTTER], whole, [size - 1, 1, size, GUTTER]] : [whole];
  };
  sheet.imageSmoothingEnabled = false;
  for (const [sx, sw, dx, dw] of spans(picture.width)) {
    for (const [sy, sh, dy, dh] of spans(picture.height)) {
      sheet.drawImage(picture, sx, sy, sw, sh, x + dx, y + dy, dw, dh);
    }
  }
}
