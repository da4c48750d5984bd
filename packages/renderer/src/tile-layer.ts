import { Tilemap } from "@pixi/tilemap";
import { Container } from "pixi.js";
import type { Atlas } from "./atlas.ts";
import type { Point } from "./layout.ts";
import type { Stage } from "./stage.ts";

/** A frame of the atlas, with its anchor at a point of the world. */
export interface PlacedTile<Name extends string = string> extends Point {
  readonly frame: Name;
}

/**
 * Still pictures from one atlas, any number of them in one draw call. Keep it out of render
 * groups: a tilemap inside one is transformed twice.
 */
export class TileLayer<Name extends string = string> extends Container {
  readonly #stage: Stage;
  readonly #atlas: Atlas<Name>;
  #tiles: readonly PlacedTile<Name>[] = [];

  constructor(stage: Stage, atlas: Atlas<Name>) {
    super();
    this.#stage = stage;
    this.#atlas = atlas;
    this.once(
      "destroyed",
      stage.onRebuild(() => this.setTiles(this.#tiles)),
    );
  }

  /** Replaces all the tiles. Later ones cover earlier ones. */
  setTiles(tiles: readonly PlacedTile<Name>[]): void {
    this.#tiles = tiles;
    // A tilemap that is cleared and filled again goes on showing its old tiles.
    for (const child of this.removeChildren()) child.destroy();
    if (this.#stage.hasWebGL) this.addChild(this.#tilemap());
    else for (const tile of tiles) this.addChild(this.#atlas.sprite(tile.frame, tile));
    this.#stage.invalidate();
  }

  #tilemap(): Tilemap {
    const { source, resolution } = this.#atlas;
    const tilemap = new Tilemap(source);
    // A tilemap measures in the texture's pixels.
    tilemap.scale.set(1 / resolution);
    for (const tile of this.#tiles) {
      const { frame, defaultAnchor } = this.#atlas.texture(tile.frame);
      const x = tile.x - frame.width * (defaultAnchor?.x ?? 0);
      const y = tile.y - frame.height * (defaultAnchor?.y ?? 0);
      tilemap.tile(0, x * resolution, y * resolution, {
        u: frame.x * resolution,
        v: frame.y * resolution,
        tileWidth: frame.width * resolution,
        tileHeight: frame.height * resolution,
      });
    }
    return tilemap;
  }
}
