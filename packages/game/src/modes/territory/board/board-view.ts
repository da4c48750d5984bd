import { type Atlas, Effects, type Point, type Stage } from "@salient/renderer";
import { Container } from "pixi.js";
import { MARK_RESOLUTION, markFrames } from "./art/marks.ts";
import { BattleEffects } from "./battle-effects.ts";
import { FogView } from "./fog-view.ts";
import { covers, detailedRange, isWithin, signWeight, tilesIn } from "./framing.ts";
import { OverlayView } from "./overlay-view.ts";
import type { Overlays } from "./overlays.ts";
import { PieceArt, type Roster } from "./piece-art.ts";
import type { Scene } from "./scene.ts";
import { SceneView, type Walker } from "./scene-view.ts";
import { CELL, type Landscape, type TileRange, wholeOf } from "./terrain/landscape.ts";
import { TerrainView } from "./terrain/terrain-view.ts";

const NO_WALKERS: readonly Walker[] = [];

/** The layers for one map and one set of tables. Each is redrawn only when what it shows has changed. */
export class BoardView {
  readonly root = new Container();
  readonly effects: Effects;
  readonly battle: BattleEffects;
  readonly #stage: Stage;
  readonly #land: Landscape;
  readonly #art: PieceArt;
  readonly #marks: Atlas;
  readonly #terrain: TerrainView;
  readonly #pieces: SceneView;
  readonly #fog: FogView;
  readonly #overlays = new OverlayView();
  #scene: Scene | null = null;
  #walkers = NO_WALKERS;
  #inView: TileRange;
  /** The tiles whose pieces are drawn: those in view, and some to spare. */
  #peopled: TileRange;
  #drawn: {
    range: TileRange | null;
    weight: number;
    scene: Scene;
    walkers: readonly Walker[];
  } | null = null;

  constructor(stage: Stage, land: Landscape, roster: Roster) {
    this.#stage = stage;
    this.#land = land;
    this.#inView = this.#peopled = wholeOf(land);
    this.#art = new PieceArt(stage, roster);
    this.#marks = stage.createAtlas(markFrames(), MARK_RESOLUTION);
    this.#terrain = new TerrainView(stage, land);
    this.#pieces = new SceneView(stage, land, this.#art, this.#marks);
    this.#fog = new FogView(land);
    this.effects = new Effects(stage, CELL);
    const sky = new Effects(stage, CELL);
    const action = new Container({ isRenderGroup: true, children: [this.effects, sky] });
    this.battle = new BattleEffects(this.effects, sky, this.#art);
    const { ground, scenery } = this.#terrain;
    const { territory, far, standing, walking } = this.#pieces;
    const { under, over } = this.#overlays;
    this.root.addChild(
      ground,
      scenery,
      this.#fog,
      territory,
      far,
      under,
      standing,
      walking,
      action,
      over,
    );
  }

  setScene(scene: Scene, walkers = NO_WALKERS): void {
    this.#scene = scene;
    this.#walkers = walkers;
    this.#stage.invalidate();
  }

  /** Call it when the landscape's tiles have changed. */
  repaintTerrain(): void {
    this.#terrain.repaint();
    this.#pieces.forgetBorders();
    if (this.#drawn) this.#terrain.show(this.#drawn.range);
  }

  /** Raises dust around buildings that appear at once, as the viewer's own do when ordered. */
  greetNewBuildings(before: Scene, after: Scene): void {
    const tileOf = ({ x, y }: Point): number => y * this.#land.width + x;
    const standing = new Set(before.buildings.map(tileOf));
    for (const building of after.buildings) {
      if (!standing.has(tileOf(building))) this.battle.raiseDust(building);
    }
  }

  get walkers(): readonly Walker[] {
    return this.#walkers;
  }

  /** Whether the camera is close enough for pieces to be figures that can be animated. */
  get isDetailed(): boolean {
    return this.#drawn?.range !== null;
  }

  /** The tiles that are in view, or nearly. */
  get inView(): TileRange {
    return this.#inView;
  }

  /** Whether a tile is in view, or nearly. */
  isNear({ x, y }: Point): boolean {
    return isWithin(this.#inView, x, y);
  }

  face({ x, y }: Point, direction: number): void {
    this.#pieces.face(x, y, direction);
  }

  facing({ x, y }: Point): number {
    return this.#pieces.facing(x, y);
  }

  /** Brings the layers up to date, just before a frame. */
  update(overlays: Overlays): void {
    const [scene, walkers, drawn] = [this.#scene, this.#walkers, this.#drawn];
    if (!scene) return;
    const { camera, kit } = this.#stage;
    const range = detailedRange(this.#land, camera.visible, drawn?.range ?? null);
    const weight = signWeight(camera.zoom);
    const isReframed =
      range !== drawn?.range ||
      weight !== drawn.weight ||
      !covers(this.#peopled, tilesIn(this.#land, camera.visible, 1));
    if (range !== drawn?.range) this.#terrain.show(range);
    if (isReframed || scene !== drawn.scene) {
      this.#peopled = tilesIn(this.#land, camera.visible, 5);
      this.#pieces.draw(scene, range && this.#peopled, weight, walkers.length);
    }
    if (isReframed || walkers !== drawn.walkers) this.#pieces.drawWalkers(walkers);
    this.#fog.show(scene.sight);
    this.#overlays.update(overlays, { kit, marks: this.#marks, pieces: this.#art, weight });
    this.battle.weight = weight;
    this.#inView = tilesIn(this.#land, camera.visible, 4);
    this.#drawn = { range, weight, scene, walkers };
  }
}
