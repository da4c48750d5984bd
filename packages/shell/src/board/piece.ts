import { HealthBar, Label, type Stage } from "@salient/renderer";
import { Container, Sprite, type Texture } from "pixi.js";

export interface PieceLook {
  /** The figure, facing right. Its anchor goes on the middle of the cell. */
  readonly texture: Texture;
  /** A shadow or a side's mark, which stays on the ground while the figure hops. */
  readonly base?: Texture;
  readonly facesLeft?: boolean;
  /** Without it the piece has no health bar. */
  readonly health?: { readonly hp: number; readonly max: number };
}

/** One figure on the board, with its base and its health bar. */
export class Piece extends Container {
  readonly base = this.addChild(new Sprite());
  readonly figure = this.addChild(new Sprite());
  readonly gauge = this.addChild(new Container());
  readonly #bar: HealthBar;
  readonly #label: Label;
  #maxHp = 1;

  constructor(stage: Stage, cellSize: number) {
    super();
    this.#bar = new HealthBar(stage, { width: cellSize * 0.5, height: cellSize * 0.11 });
    this.#label = new Label(stage, "", { size: cellSize * 0.27 });
    this.#bar.x = cellSize * 0.1;
    this.#label.x = cellSize * -0.27;
    this.gauge.y = cellSize * 0.38;
    this.gauge.addChild(this.#bar, this.#label);
  }

  /** Also undoes whatever an animation has left behind. */
  setLook({ texture, base, facesLeft = false, health }: PieceLook): void {
    dress(this.figure, texture);
    if (base) dress(this.base, base);
    this.base.visible = base !== undefined;
    this.figure.position.set(0);
    this.figure.scale.set(facesLeft ? -1 : 1, 1);
    this.figure.rotation = 0;
    this.figure.tint = 0xffffff;
    this.scale.set(1);
    this.alpha = 1;
    this.gauge.visible = health !== undefined;
    this.#maxHp = health?.max ?? 1;
    this.setHp(health?.hp ?? 1);
  }

  setHp(hp: number): void {
    this.#bar.setShare(hp / this.#maxHp);
    this.#label.setText(Math.max(0, Math.ceil(hp)));
  }

  /** Turns towards something that lies `across` to the right, or to the left if it is negative. */
  face(across: number): void {
    if (across !== 0) this.figure.scale.x = Math.sign(across);
  }
}

function dress(sprite: Sprite, texture: Texture): void {
  sprite.texture = texture;
  sprite.anchor.copyFrom(texture.defaultAnchor ?? { x: 0.5, y: 0.5 });
}
