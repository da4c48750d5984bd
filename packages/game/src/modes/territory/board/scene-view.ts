import { type Atlas, createCanvas, type Point, SpritePool, type Stage } from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import type { Sprite } from "pixi.js";
import { covers, isWithin } from "./framing.ts";
import type { PieceArt } from "./piece-art.ts";
import { type PieceDetail, PieceLayer } from "./piece-layer.ts";
import { placeRegion } from "./region.ts";
import type { Scene, StackPiece } from "./scene.ts";
import { paintScenePixels } from "./scene-pixels.ts";
import { type Landscape, type TileRange, terrainAt } from "./terrain/landscape.ts";
import { coverMap } from "./terrain/terrain-view.ts";

/** With more stacks than this laid out, each is one figure, unless the camera is close. */
const CROWD = 400;
/** A crowd must thin out this far before it counts as none, or the board would flicker between the two. */
const THINNED_CROWD = 300;

export interface Walker extends StackPiece {
  /** Tile by tile, from start to end. */
  readonly path: readonly Point[];
  readonly facing: number;
}

/** Draws scenes: in detail within a range of tiles, or whole at a pixel a tile. */
export class SceneView {
  readonly territory = new SpritePool({ isRenderGroup: true });
  readonly standing: PieceLayer;
  readonly walking: PieceLayer;
  readonly far: Sprite;
  readonly #land: Landscape;
  readonly #marks: Atlas;
  readonly #pixels: CanvasRenderingContext2D;
  /** Which way the units on each tile last walked or fired: 1, -1, or 0 for neither yet. */
  readonly #facings: Int8Array;
  #detail: PieceDetail = { weight: 1, isCrowded: false };
  #bordered: { territory: Scene["territory"]; range: TileRange } | null = null;

  constructor(stage: Stage, land: Landscape, art: PieceArt, marks: Atlas) {
    this.#land = land;
    this.#marks = marks;
    this.#facings = new Int8Array(land.width * land.height);
    this.#pixels = createCanvas(land.width, land.height);
    this.standing = new PieceLayer(stage, art);
    this.walking = new PieceLayer(stage, art);
    this.far = coverMap(land, this.#pixels.canvas);
    this.far.texture.source.scaleMode = "nearest";
  }

  /** Borders are drawn fainter along the sea, so they follow the terrain. */
  forgetBorders(): void {
    this.#bordered = null;
  }

  face(x: number, y: number, direction: number): void {
    if (direction) this.#facings[y * this.#land.width + x] = Math.sign(direction);
  }

  /** Units that have done nothing yet look towards the middle of the map. */
  facing(x: number, y: number): number {
    const { width } = this.#land;
    return this.#facings[y * width + x] || (2 * x < width ? 1 : -1);
  }

  draw(scene: Scene, range: TileRange | null, weight: number, walkers: number): void {
    this.far.visible = range === null;
    this.territory.visible = this.standing.visible = this.walking.visible = range !== null;
    if (range) {
      this.#drawTerritory(scene.territory, range);
      this.#drawPieces(scene, range, weight, walkers);
    } else {
      paintScenePixels(this.#pixels, scene);
      this.far.texture.source.update();
    }
  }

  drawWalkers(walkers: readonly Walker[]): void {
    this.walking.redraw(this.#detail, () => {
      for (const walker of walkers) this.walking.addStack(walker, { facing: walker.facing });
    });
  }

  #drawPieces(scene: Scene, range: TileRange, weight: number, walkers: number): void {
    const { width } = this.#land;
    const stacks = scene.stacks.filter(({ x, y }) => isWithin(range, x, y));
    const buildings = scene.buildings.filter(({ x, y }) => isWithin(range, x, y));
    const built = new Set(buildings.map(({ x, y }) => y * width + x));
    const crowd = this.#detail.isCrowded ? THINNED_CROWD : CROWD;
    this.#detail = { weight, isCrowded: weight > 1 && stacks.length + walkers > crowd };
    this.standing.redraw(this.#detail, () => {
      for (const piece of [...buildings, ...stacks].sort((a, b) => a.y - b.y)) {
        const { x, y } = piece;
        if ("kind" in piece) this.standing.addBuilding(piece);
        else
          this.standing.addStack(piece, {
            facing: this.facing(x, y),
            isGarrison: built.has(y * width + x),
            isDugIn: scene.dugIn.has(y * width + x),
          });
      }
    });
  }

  #drawTerritory(territory: Scene["territory"], range: TileRange): void {
    const drawn = this.#bordered;
    const isSame = drawn?.territory.every((owner, tile) => owner === territory[tile]);
    if (drawn && isSame && covers(drawn.range, range)) return;
    this.#bordered = { territory, range };
    const { width, styles } = this.#land;
    this.territory.begin();
    for (const [side, bounds] of boundsBySide(territory, width, range)) {
      placeRegion(this.territory, this.#marks, {
        style: "border",
        colour: sideStyle(side).colour,
        range: bounds,
        contains: (x, y) => isWithin(bounds, x, y) && territory[y * width + x] === side,
        isSea: (x, y) => styles[terrainAt(this.#land, x, y)].look === "water",
      });
    }
    this.territory.end();
  }
}

function boundsBySide(
  territory: Scene["territory"],
  width: number,
  range: TileRange,
): Map<number, TileRange> {
  const bounds = new Map<number, { left: number; top: number; right: number; bottom: number }>();
  for (let y = range.top; y < range.bottom; y++) {
    for (let x = range.left; x < range.right; x++) {
      const side = territory[y * width + x];
      if (side < 0) continue;
      const box = bounds.get(side) ?? { left: x, top: y, right: x, bottom: y };
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
      bounds.set(side, box);
    }
  }
  return bounds;
}
