import {
  allTiles,
  type Cell,
  cellOf,
  createQuery,
  createWorld,
  type Entity,
  neighbours,
  Owner,
  Position,
  type Query,
  type Refusal,
  randomItem,
  spawn,
  type Tile,
  tileOf,
  type World,
} from "@salient/ecs-core";
import { opponentOf, playerToMove } from "@salient/game/kit";
import type { Glide, Setup, Tables } from "./schema.ts";

const components = { Position, Owner };
const tileComponents = { Ice: { isBroken: Uint8Array } };

/** What the board animates. */
export type Glided = { type: "glided"; player: number; from: Cell; to: Cell };

/** All that changes is in its components or its state, so it is saved and hashed. */
export interface Lake
  extends World<typeof components & typeof tileComponents, { hasGlided: boolean }, Glided> {
  readonly tables: Tables;
  readonly skaters: Query;
}

export type Types = { tables: Tables; setup: Setup; order: Glide; world: Lake };

export function createLake(config: { tables: Tables; setup: Setup; seed: number }): Lake {
  const { tables, setup, seed } = config;
  const world: Omit<Lake, "tables" | "skaters"> = createWorld({
    grid: { shape: "square", width: setup.size, height: setup.size },
    players: 2,
    seed,
    components,
    tileComponents,
    archetypes: { skater: ["Position", "Owner"] },
    state: { hasGlided: false as boolean },
  });
  const tiles = allTiles(world.grid);
  const starts = [0, tiles.length - 1];
  for (const [player, tile] of starts.entries()) {
    const skater = spawn(world, "skater");
    world.components.Position.tile[skater] = tile;
    world.components.Owner.player[skater] = player;
  }
  const shores = starts.flatMap((tile) => [tile, ...neighbours(world.grid, tile)]);
  const open = tiles.filter((tile) => !shores.includes(tile));
  for (let strike = 0; strike < tables.holes; strike++) {
    // Each hole has a twin across the lake, so that neither side is favoured.
    const tile = randomItem(world.random, open);
    world.components.Ice.isBroken[tile] = 1;
    world.components.Ice.isBroken[tiles.length - 1 - tile] = 1;
  }
  return Object.assign(world, { tables, skaters: createQuery(world, world.components.Owner) });
}

function skaterOf(lake: Lake, player: number): Entity {
  return lake.skaters()[player];
}

export function placeOf(lake: Lake, player: number): Tile {
  return lake.components.Position.tile[skaterOf(lake, player)];
}

/** The tiles within some steps of the player's skater, over whole ice and round the other skater. */
export function reachOf(lake: Lake, player: number, steps = lake.tables.stride): Tile[] {
  const seen = new Set([placeOf(lake, 0), placeOf(lake, 1)]);
  let edge = [placeOf(lake, player)];
  for (let step = 0; step < steps; step++) {
    edge = edge
      .flatMap((tile) => neighbours(lake.grid, tile))
      .filter((tile) => !lake.components.Ice.isBroken[tile] && !seen.has(tile) && seen.add(tile));
  }
  return [...seen].slice(2);
}

/** Every check comes before the first write, so a refused order changes nothing. */
export function applyGlide(lake: Lake, player: number, { to }: Glide): Refusal | null {
  const goal = tileOf(lake.grid, to);
  if (!reachOf(lake, player).includes(goal)) {
    return { code: "out-of-reach", reason: "Your skater cannot glide there." };
  }
  const start = placeOf(lake, player);
  lake.components.Ice.isBroken[start] = 1;
  lake.components.Position.tile[skaterOf(lake, player)] = goal;
  lake.state.hasGlided = true;
  lake.events?.push({ type: "glided", player, from: cellOf(lake.grid, start), to });
  return null;
}

/** Each turn breaks a tile or ends the match, so every match ends. */
export function judge(lake: Lake): void {
  const mover = playerToMove(lake);
  if (!lake.state.hasGlided) {
    lake.outcome = { winner: opponentOf(mover), reason: "stood-still" };
  } else if (reachOf(lake, opponentOf(mover)).length === 0) {
    lake.outcome = { winner: mover, reason: "trapped" };
  }
  lake.state.hasGlided = false;
}
