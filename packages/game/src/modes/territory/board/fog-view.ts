import { createCanvas } from "@salient/renderer";
import { Container, type Sprite } from "pixi.js";
import type { Scene } from "./scene.ts";
import { paintFog } from "./scene-pixels.ts";
import type { Landscape } from "./terrain/landscape.ts";
import { coverMap } from "./terrain/terrain-view.ts";

/** Darkens the tiles that are out of sight. It is stretched from a pixel a tile, which softens its edge. */
export class FogView extends Container {
  readonly #land: Landscape;
  /** Made for the first fog. */
  #picture: { readonly pixels: CanvasRenderingContext2D; readonly sprite: Sprite } | undefined;
  #shown: Scene["sight"] = null;

  constructor(land: Landscape) {
    super();
    this.#land = land;
  }

  show(sight: Scene["sight"]): void {
    this.visible = sight !== null;
    if (!sight || sight === this.#shown) return;
    this.#shown = sight;
    if (!this.#picture) {
      const pixels = createCanvas(this.#land.width, this.#land.height);
      this.#picture = { pixels, sprite: this.addChild(coverMap(this.#land, pixels.canvas)) };
    }
    paintFog(this.#picture.pixels, sight);
    this.#picture.sprite.texture.source.update();
  }
}
