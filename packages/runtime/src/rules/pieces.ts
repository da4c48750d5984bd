import { type Cell, type Entity, NO_ENTITY, type Tile } from "@salient/ecs-core";

interface Placed {
  readonly components: { readonly Position: { readonly tile: Int32Array } };
}

/** The one of these pieces that stands on the tile, or `NO_ENTITY`. */
export function pieceAt(world: Placed, pieces: readonly Entity[], tile: Tile): Entity {
  const { Position } = world.components;
  return pieces.find((piece) => Position.tile[piece] === tile) ?? NO_ENTITY;
}

/** A cell as messages write it. */
export function cellName([x, y]: Cell): string {
  return `[${x}, ${y}]`;
}
