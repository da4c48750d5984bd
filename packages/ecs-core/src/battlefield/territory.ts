// A passable tile belongs to the owner of the nearest building whose radius covers it.
import type { Tile } from "../grid/grid.ts";
import { NOBODY } from "../players.ts";
import type { Entity } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import { areAllies } from "./teams.ts";
import { buildingTypeOf, isSite } from "./tiles.ts";

const UNCLAIMED = 255;
/** What it costs to spread one radius over a tile of the map, in tiles stamped. */
const STAMPS_PER_TILE = 5;

/** For each tile, the nearest claim so far. */
class Claims {
  readonly owners: Int8Array;
  readonly distances: Uint8Array;
  readonly #world: Battlefield;

  constructor(world: Battlefield) {
    const tiles = world.ground.moveCost.length;
    this.#world = world;
    this.owners = new Int8Array(tiles).fill(NOBODY);
    this.distances = new Uint8Array(tiles).fill(UNCLAIMED);
  }

  /** Enemies who are equally near leave the tile to nobody. The order of the claims does not matter. */
  add(tile: Tile, owner: number, away: number): void {
    const { owners, distances } = this;
    if (away < distances[tile]) {
      distances[tile] = away;
      owners[tile] = owner;
    } else if (away === distances[tile] && owner !== owners[tile]) {
      const isShared = owner !== NOBODY && areAllies(this.#world, owner, owners[tile]);
      owners[tile] = isShared ? Math.min(owner, owners[tile]) : NOBODY;
    }
  }
}

/** The owner of each tile, or `NOBODY`. */
export function territoryMap(world: Battlefield): Int8Array {
  const { moveCost } = world.ground;
  const claims = new Claims(world);
  for (const [radius, buildings] of claimantsByRadius(world)) {
    const isDense = buildings.length * 2 * radius * radius > STAMPS_PER_TILE * moveCost.length;
    if (isDense) spread(world, claims, buildings, radius);
    else for (const building of buildings) stamp(world, claims, building, radius);
  }
  const { owners } = claims;
  for (let tile = 0; tile < owners.length; tile++) if (moveCost[tile] === 0) owners[tile] = NOBODY;
  return owners;
}

function claimantsByRadius(world: Battlefield): Map<number, Entity[]> {
  const groups = new Map<number, Entity[]>();
  for (const building of world.buildings()) {
    if (world.components.Owner.player[building] === NOBODY || isSite(world, building)) continue;
    const { territoryRadius } = buildingTypeOf(world, building);
    const group = groups.get(territoryRadius);
    if (group) group.push(building);
    else groups.set(territoryRadius, [building]);
  }
  return groups;
}

function stamp(
  { grid, components }: Battlefield,
  claims: Claims,
  building: Entity,
  radius: number,
): void {
  const { width, height } = grid;
  const owner = components.Owner.player[building];
  const centreY = Math.floor(components.Position.tile[building] / width);
  const centreX = components.Position.tile[building] - centreY * width;
  for (let y = Math.max(0, centreY - radius); y <= Math.min(height - 1, centreY + radius); y++) {
    const down = Math.abs(y - centreY);
    const lastX = Math.min(width - 1, centreX + radius - down);
    for (let x = Math.max(0, centreX - radius + down); x <= lastX; x++) {
      claims.add(y * width + x, owner, down + Math.abs(x - centreX));
    }
  }
}

/** A distance transform, whose cost does not depend on the radius: along the rows, and then the columns. */
function spread(
  world: Battlefield,
  claims: Claims,
  buildings: readonly Entity[],
  radius: number,
): void {
  const { Position, Owner } = world.components;
  const { width } = world.grid;
  const own = new Claims(world);
  const { owners, distances } = own;
  const tiles = owners.length;
  const pass = (from: Tile, to: Tile): void => {
    if (distances[from] < radius) own.add(to, owners[from], distances[from] + 1);
  };
  for (const building of buildings) own.add(Position.tile[building], Owner.player[building], 0);
  for (let row = 0; row < tiles; row += width) {
    for (let tile = row + 1; tile < row + width; tile++) pass(tile - 1, tile);
    for (let tile = row + width - 2; tile >= row; tile--) pass(tile + 1, tile);
  }
  for (let tile = width; tile < tiles; tile++) pass(tile - width, tile);
  for (let tile = tiles - width - 1; tile >= 0; tile--) pass(tile + width, tile);
  for (let tile = 0; tile < tiles; tile++) {
    if (distances[tile] !== UNCLAIMED) claims.add(tile, owners[tile], distances[tile]);
  }
}
