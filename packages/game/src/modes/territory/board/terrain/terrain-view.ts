import { SpritePool, type Stage, TileLayer } from "@salient/renderer";
import { Container, Sprite, Texture } from "pixi.js";
import { BRASS } from "../colour.ts";
import { atlasRoom } from "../pictures/atlas-room.ts";
import { groundFrames, groundResolution, groundTiles } from "./ground.ts";
import { CELL, type Landscape, type TileRange } from "./landscape.ts";
import { paintOverview } from "./overview.ts";
import { sceneryFrames, sceneryTiles } from "./scenery.ts";
import { paintShading } from "./shading.ts";

/** The width of the map's frame. It hides the half tile by which the ground overhangs. */
export const FRAME_WIDTH = CELL * 0.56;

/** The map, in two layers, so that the territories' tints can lie between them. */
export class TerrainView {
  readonly ground = new Container();
  readonly scenery: TileLayer;
  readonly #land: Landscape;
  readonly #tiles: TileLayer;
  #wash: HTMLCanvasElement;
  #shading: Sprite;
  #overview: Sprite | undefined;

  constructor(stage: Stage, land: Landscape) {
    const groundAtlas = stage.createAtlas(groundFrames(land), groundResolution(land));
    const scenery = sceneryFrames(land);
    const resolution = Math.min(2.5, atlasRoom(Object.keys(scenery).length));
    const sceneryAtlas = stage.createAtlas(scenery, resolution);
    this.#land = land;
    this.#tiles = new TileLayer(stage, groundAtlas);
    this.#wash = paintShading(land);
    this.#shading = coverMap(land, this.#wash);
    this.scenery = new TileLayer(stage, sceneryAtlas);
    this.ground.addChild(this.#tiles, this.#shading, frameAround(stage, land));
  }

  /** Call it when the landscape's tiles have changed, and then `show`. */
  repaint(): void {
    this.#overview?.destroy();
    this.#overview = undefined;
    const place = this.ground.getChildIndex(this.#shading);
    this.#shading.destroy();
    this.#wash = paintShading(this.#land);
    this.#shading = this.ground.addChildAt(coverMap(this.#land, this.#wash), place);
  }

  /** Lays the tiles of a range, or with null shows the whole map as one coarse picture. */
  show(range: TileRange | null): void {
    this.#tiles.visible = this.#shading.visible = this.scenery.visible = range !== null;
    if (range) {
      this.#tiles.setTiles(groundTiles(this.#land, range));
      this.scenery.setTiles(sceneryTiles(this.#land, range));
    } else {
      this.#overview ??= this.ground.addChildAt(
        coverMap(this.#land, paintOverview(this.#land, undefined, this.#wash)),
        0,
      );
    }
    if (!this.#overview) return;
    this.#overview.visible = range === null;
    // Dimmed, so that stacks of one pixel stand out.
    this.#overview.tint = 0xa4a8a0;
  }
}

/** A picture stretched over the whole map. Its texture goes when it does. */
export function coverMap({ width, height }: Landscape, picture: HTMLCanvasElement): Sprite {
  const texture = Texture.from(picture, true);
  const sprite = new Sprite({ texture, width: width * CELL, height: height * CELL });
  return sprite.once("destroyed", () => texture.destroy(true));
}

function frameAround(stage: Stage, land: Landscape): Container {
  const pool = new SpritePool();
  const [width, height] = [land.width * CELL, land.height * CELL];
  const band = (from: number, to: number, colour: number): void => {
    const bar = (x: number, y: number): Sprite =>
      pool.place(stage.kit.texture("solid"), x, y, 1, colour);
    const middle = (from + to) / 2;
    for (const y of [-middle, height + middle])
      bar(width / 2, y).setSize(width + 2 * to, to - from);
    for (const x of [-middle, width + middle])
      bar(x, height / 2).setSize(to - from, height + 2 * to);
  };
  band(0, FRAME_WIDTH, 0x273445);
  band(0, 10, 0x121821);
  band(0, 5, BRASS);
  return pool;
}
