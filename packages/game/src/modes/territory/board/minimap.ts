import { type Box, type Cell, clamp, createCanvas, type Point } from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import { fill, stroke } from "@salient/shell/board";
import { BUILDING_ART } from "./art/buildings.ts";
import { chooseBuildingArt } from "./art-choice.ts";
import { css, INK, WHITE } from "./colour.ts";
import type { Roster } from "./piece-art.ts";
import type { Scene } from "./scene.ts";
import { paintFog, paintScenePixels } from "./scene-pixels.ts";
import { CELL, type Landscape } from "./terrain/landscape.ts";
import { paintOverview } from "./terrain/overview.ts";

/** With more pieces than this, each is a pixel rather than its side's shape. */
const MOST_SHAPES = 400;
/** Stands for a neutral building, which has no side's shape. */
const HOUSE = "M0-10 10-1H7v9H-7v-9h-3z";
/** A side's buildings of this size are drawn as they are, and all the others small. */
const LANDMARK = 1.5;
const SMALL_BUILDING = 0.6;
/** A stack's shape grows with its units, until it is full. */
const STACK = { least: 0.6, growth: 0.25, full: 10 };

/** The whole map on a 2D canvas, whose size the page's CSS sets. */
export class Minimap {
  readonly #canvas: HTMLCanvasElement;
  readonly #land: Landscape;
  #terrain: HTMLCanvasElement;
  readonly #pixels: CanvasRenderingContext2D;
  readonly #buildingSizes: readonly number[];
  /** Everything but the view's rectangle, kept so that panning costs one copy. */
  readonly #picture: CanvasRenderingContext2D;
  #painted: Scene | null = null;

  constructor(canvas: HTMLCanvasElement, land: Landscape, roster: Roster) {
    this.#canvas = canvas;
    this.#land = land;
    this.#terrain = paintOverview(land);
    const { width, height } = this.#terrain;
    Object.assign(canvas, { width, height }).style.objectFit = "contain";
    this.#picture = createCanvas(width, height);
    this.#pixels = createCanvas(land.width, land.height);
    this.#buildingSizes = chooseBuildingArt(roster.buildings).map(
      ({ icon }) => (BUILDING_ART[icon].scale ?? 1) ** 2.5,
    );
  }

  /** Call it when the landscape's tiles have changed, and then `draw`. */
  repaintTerrain(): void {
    this.#terrain = paintOverview(this.#land);
    this.#painted = null;
  }

  /** `view` is in world units. */
  draw(scene: Scene, view?: Box): void {
    const context = this.#canvas.getContext("2d");
    if (!context) return;
    if (scene !== this.#painted) this.#paint(scene);
    context.drawImage(this.#picture.canvas, 0, 0);
    if (view) this.#outline(context, view);
  }

  /** The tile under a pointer, or the nearest when it has strayed off the map. */
  cellAt(client: Point): Cell {
    const box = this.#canvas.getBoundingClientRect();
    const { width, height } = this.#land;
    const scale = Math.min(box.width / width, box.height / height);
    const across = (client.x - box.x - box.width / 2) / scale + width / 2;
    const down = (client.y - box.y - box.height / 2) / scale + height / 2;
    return [clamp(Math.floor(across), 0, width - 1), clamp(Math.floor(down), 0, height - 1)];
  }

  #paint(scene: Scene): void {
    const context = this.#picture;
    const { width, height } = context.canvas;
    const hasShapes = scene.occupiedTiles + scene.buildings.length <= MOST_SHAPES;
    this.#painted = scene;
    context.resetTransform();
    context.drawImage(this.#terrain, 0, 0);
    context.imageSmoothingEnabled = false;
    if (scene.sight) {
      paintFog(this.#pixels, scene.sight);
      context.drawImage(this.#pixels.canvas, 0, 0, width, height);
    }
    paintScenePixels(this.#pixels, scene, !hasShapes);
    context.drawImage(this.#pixels.canvas, 0, 0, width, height);
    if (!hasShapes) return;
    for (const building of scene.buildings) {
      const size = this.#buildingSizes[building.kind];
      // Armies must stand out from a side's dozens of small buildings.
      if (building.owner < 0 || size >= LANDMARK)
        this.#shape(building, size, building.owner < 0 ? INK : WHITE);
      else this.#shape(building, SMALL_BUILDING, INK);
    }
    for (const stack of scene.stacks) {
      this.#shape(
        stack,
        STACK.least + STACK.growth * Math.sqrt(Math.min(stack.count, STACK.full)),
        WHITE,
      );
    }
  }

  #shape({ x, y, owner }: Point & { readonly owner: number }, size: number, edge: number): void {
    const context = this.#picture;
    const { width, height } = context.canvas;
    const tile = width / this.#land.width;
    const scale = (size * Math.max(width, height)) / 720;
    const { colour, light, shape } = sideStyle(owner);
    const path = shape || HOUSE;
    context.setTransform(scale, 0, 0, scale, (x + 0.5) * tile, (y + 0.5) * tile);
    context.lineJoin = "round";
    stroke(context, css(edge), 6, path);
    fill(context, css(shape ? colour : light), path);
  }

  #outline(context: CanvasRenderingContext2D, view: Box): void {
    const { width, height } = context.canvas;
    const scale = width / (this.#land.width * CELL);
    const line = Math.max(width, height) / 130;
    const [left, right] = [view.x, view.x + view.width].map((x) =>
      clamp(x * scale, line / 2, width - line / 2),
    );
    const [top, bottom] = [view.y, view.y + view.height].map((y) =>
      clamp(y * scale, line / 2, height - line / 2),
    );
    const path = `M${left} ${top}H${right}V${bottom}H${left}z`;
    stroke(context, css(INK, 0.55), line * 2, path);
    stroke(context, css(WHITE), line, path);
  }
}
