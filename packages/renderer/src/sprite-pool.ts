import { Container, Sprite, type Texture } from "pixi.js";

/**
 * Sprites for a layer that is redrawn from state: `begin`, `place` each picture from back to
 * front, then `end`. Sprites are reused, so a redraw allocates nothing.
 */
export class SpritePool extends Container<Sprite> {
  #used = 0;

  begin(): void {
    this.#used = 0;
  }

  /** The sprite comes upright, opaque and at the given scale and tint; change it as you like. */
  place(texture: Texture, x: number, y: number, scale = 1, tint = 0xffffff): Sprite {
    const sprite = this.children[this.#used++] ?? this.addChild(new Sprite());
    sprite.texture = texture;
    sprite.anchor.set(texture.defaultAnchor?.x ?? 0, texture.defaultAnchor?.y ?? 0);
    sprite.position.set(x, y);
    sprite.scale.set(scale);
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.rotation = 0;
    sprite.alpha = 1;
    sprite.visible = true;
    return sprite;
  }

  end(): void {
    for (let i = this.#used; this.children[i]?.visible; i++) this.children[i].visible = false;
  }
}
