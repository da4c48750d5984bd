import { Particle, ParticleContainer, type Texture } from "pixi.js";

/**
 * A pool like `SpritePool` for thousands of plain figures from one atlas. Particles have no place
 * in the scene graph, which makes them several times cheaper to move than sprites.
 */
export class Crowd extends ParticleContainer {
  readonly #pool: Particle[] = [];

  begin(): void {
    this.particleChildren.length = 0;
  }

  place(texture: Texture, x: number, y: number, facing: number): void {
    const index = this.particleChildren.length;
    this.#pool[index] ??= new Particle(texture);
    const particle = this.#pool[index];
    particle.texture = texture;
    particle.anchorX = texture.defaultAnchor?.x ?? 0;
    particle.anchorY = texture.defaultAnchor?.y ?? 0;
    particle.x = x;
    particle.y = y;
    particle.scaleX = facing;
    this.particleChildren.push(particle);
  }

  end(): void {
    this.update();
  }
}
