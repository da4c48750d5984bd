import { createCanvas, type Stage } from "@salient/renderer";
import type { Sprite } from "pixi.js";
import { channels, setColour } from "../../../board/colour.ts";
import type { Landscape } from "../../../board/terrain/landscape.ts";
import { coverMap } from "../../../board/terrain/terrain-view.ts";

/** Colour over the map at a pixel a tile, which costs the same however many tiles it covers. */
export class Wash {
  readonly #stage: Stage;
  readonly #context: CanvasRenderingContext2D;
  readonly #image: ImageData;
  readonly #sprite: Sprite;

  constructor(stage: Stage, land: Landscape, edges: "nearest" | "linear") {
    this.#stage = stage;
    this.#context = createCanvas(land.width, land.height);
    this.#image = new ImageData(land.width, land.height);
    this.#sprite = stage.world.addChild(coverMap(land, this.#context.canvas));
    this.#sprite.texture.source.scaleMode = edges;
    this.#sprite.visible = false;
  }

  /** Replaces all that it showed. `tintOf` gives a tile's colour, and its opacity from 0 to 1. */
  show(tiles: readonly number[], tintOf: (tile: number) => readonly [number, number]): void {
    if (tiles.length === 0 && !this.#sprite.visible) return;
    const { data } = this.#image;
    data.fill(0);
    for (const tile of tiles) {
      const [colour, opacity] = tintOf(tile);
      setColour(data, tile, channels(colour));
      data[tile * 4 + 3] = opacity * 255;
    }
    this.#context.putImageData(this.#image, 0, 0);
    this.#sprite.texture.source.update();
    this.#sprite.visible = tiles.length > 0;
    this.#stage.invalidate();
  }
}
