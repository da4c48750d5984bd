import type { Aura } from "@salient/ecs-core";
import {
  type Atlas,
  type Point,
  placeBar,
  placeText,
  SpritePool,
  type Stage,
} from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import { Container } from "pixi.js";
import { auraColour, BRASS } from "./colour.ts";
import { Crowd } from "./crowd.ts";
import type { PieceArt } from "./piece-art.ts";
import { type BuildingPiece, centreOf, type StackPiece } from "./scene.ts";

export interface PieceDetail {
  /** Above 1 when the camera is so far that signs must grow to stay legible. */
  readonly weight: number;
  /** So many stacks are in view that each gets one figure and no signs. */
  readonly isCrowded: boolean;
}

export interface StackPose {
  /** 1 to face right, -1 to face left. */
  readonly facing: number;
  /** It stands in a building, which should stay in sight. */
  readonly isGarrison?: boolean;
  readonly isDugIn?: boolean;
}

const SITE_ALPHA = 0.55;

/** Where a stack's figures stand, back to front, by how many there are: x, y and scale. */
const FORMATIONS = [
  [[0, -2, 1]],
  [
    [-11, -11, 0.8],
    [5, 1, 0.92],
  ],
  [
    [13, -14, 0.7],
    [-15, -9, 0.74],
    [2, 3, 0.88],
  ],
];

/** Stacks and buildings, with their counts and bars in a layer above them all. */
export class PieceLayer extends Container {
  readonly #figures = this.addChild(new SpritePool());
  readonly #crowd = this.addChild(new Crowd());
  readonly #signs = this.addChild(new SpritePool());
  readonly #art: PieceArt;
  readonly #kit: Atlas;
  readonly #hasWebGL: boolean;
  #detail: PieceDetail = { weight: 1, isCrowded: false };

  constructor(stage: Stage, art: PieceArt) {
    super({ isRenderGroup: true });
    this.#art = art;
    this.#kit = stage.kit;
    this.#hasWebGL = stage.hasWebGL;
  }

  /** Replaces the layer's pieces with those that `place` adds. */
  redraw(detail: PieceDetail, place: () => void): void {
    this.#detail = detail;
    this.#figures.begin();
    this.#crowd.begin();
    this.#signs.begin();
    place();
    this.#figures.end();
    this.#crowd.end();
    this.#signs.end();
  }

  addBuilding(building: BuildingPiece): void {
    const { kind, owner, health, capture, turnsLeft } = building;
    const { x, y } = centreOf(building);
    const size = this.#art.buildingScale(kind) * this.#growth;
    const middle = y - 24 * (size - 1);
    if (turnsLeft === 0)
      this.#ring(this.#art.traits.buildings[kind].aura, { x, y: middle }, 1.15 * size);
    const picture = this.#figures.place(this.#art.building(kind, owner), x, middle, size);
    if (turnsLeft > 0) {
      picture.alpha = SITE_ALPHA;
      this.#figures.place(this.#art.scaffold, x, middle, size);
    }
    const top = y - 32 * size;
    if (health < 1) this.#bar(health, { x, y: top }, 50);
    if (capture)
      this.#bar(
        capture.share,
        { x, y: top - 9 * this.#detail.weight },
        50,
        sideStyle(capture.side).colour,
      );
    this.#tag(this.#art.buildingTag(kind), { x: x + 22, y: y - 18 });
  }

  addStack(stack: StackPiece, pose: StackPose): void {
    if (this.#detail.isCrowded) this.#addFigure(stack, pose);
    else this.#addFormation(stack, pose);
  }

  /** One figure, of the stack's commonest kind. */
  #addFigure(stack: StackPiece, { facing }: StackPose): void {
    const { x, y } = centreOf(stack);
    const texture = this.#art.unit(commonestKind(stack), stack.owner);
    // Pixi's canvas renderer misplaces particles that are inside a render group.
    if (this.#hasWebGL) this.#crowd.place(texture, x, y, facing);
    else this.#figures.place(texture, x, y).scale.x = facing;
  }

  #addFormation(stack: StackPiece, { facing, isGarrison, isDugIn }: StackPose): void {
    const { owner, kinds, count, health } = stack;
    const { weight } = this.#detail;
    const centre = centreOf(stack);
    const size = this.#growth * (isGarrison ? 0.62 : 1);
    const { x, y } = isGarrison ? { x: centre.x - 15 * this.#growth, y: centre.y + 16 } : centre;
    const wanted = Math.max(kinds.length, weight > 1.2 ? 1 : 1 + Math.floor(count / 4));
    const formation = FORMATIONS[Math.min(wanted, FORMATIONS.length) - 1];
    const traits = kinds.map((kind) => this.#art.traits.units[kind]);
    this.#ring(traits.find(({ aura }) => aura)?.aura, { x, y }, 0.9 * size);
    formation.forEach(([across, down, scale], place) => {
      const kind = kinds[formation.length - 1 - place] ?? commonestKind(stack);
      const texture = this.#art.unit(kind, owner);
      this.#figures.place(
        texture,
        x + across * facing * size,
        y + down * size,
        scale * size,
      ).scale.x *= facing;
    });
    if (isDugIn && traits.some(({ dugInRange }) => dugInRange > 0))
      this.#figures.place(this.#art.earthwork, x, y + 3 * size, size);
    if (health < 1) this.#bar(health, { x: centre.x - 9, y: centre.y + 31 }, 40);
    this.#badge(owner, count, { x: centre.x + 21, y: centre.y + 19 + 3 * weight });
    this.#tag(this.#art.unitTag(kinds[0]), { x: x - 22, y: y - 18 });
  }

  /** Pieces outgrow their tiles a little when seen from afar. */
  get #growth(): number {
    return 1 + (this.#detail.weight - 1) * 0.42;
  }

  #ring(aura: Aura | null | undefined, { x, y }: Point, size: number): void {
    if (aura) this.#figures.place(this.#art.aura, x, y + 20 * size, size, auraColour(aura));
  }

  #badge(owner: number, count: number, at: Point): void {
    const { weight } = this.#detail;
    this.#signs.place(this.#art.badge(owner), at.x, at.y, 0.86 * weight);
    placeText(this.#signs, this.#kit, String(count), at, { size: (count > 9 ? 16 : 19) * weight });
  }

  #bar(share: number, at: Point, width: number, colour?: number): void {
    const style = { width: width * this.#growth, height: 7 * this.#detail.weight, colour };
    placeBar(this.#signs, this.#kit, share, at, style);
  }

  #tag(text: string, at: Point): void {
    if (text)
      placeText(this.#signs, this.#kit, text, at, {
        size: 18 * this.#detail.weight,
        colour: BRASS,
      });
  }
}

function commonestKind({ kinds, counts }: StackPiece): number {
  let commonest = 0;
  for (let place = 1; place < counts.length; place++) {
    if (counts[place] > counts[commonest]) commonest = place;
  }
  return kinds[commonest];
}
