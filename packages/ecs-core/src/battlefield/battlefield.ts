import type { Grid } from "../grid/grid.ts";
import { createGround, type Ground } from "../grid/ground.ts";
import { Damage, Health, Owner, Position, Speed, Terrain } from "../world/components.ts";
import { createQuery, type Query } from "../world/query.ts";
import { createWorld, type World } from "../world/world.ts";
import { Building, Unit, Wounds } from "./components.ts";
import type { BattleEvent } from "./events.ts";
import { createIndex, type Index, rebuildIndex } from "./piece-index.ts";
import { type BattleRules, greatestReach, MAX_REACH } from "./rules.ts";
import { type BattleState, initialState } from "./state.ts";

const COMPONENTS = { Position, Health, Damage, Speed, Owner, Unit, Building };
const TILE_COMPONENTS = { Terrain, Wounds };

type Core = World<typeof COMPONENTS & typeof TILE_COMPONENTS, BattleState, BattleEvent>;

/** A world of stacked armies, buildings and gold on a square grid. */
export interface Battlefield extends Core {
  readonly rules: BattleRules;
  readonly ground: Ground;
  readonly index: Index;
  readonly units: Query;
  readonly buildings: Query;
}

export interface BattlefieldPlan {
  readonly rules: BattleRules;
  readonly grid: Grid;
  /** The terrain type of each tile. It never changes. */
  readonly terrain: Uint8Array;
  /** One entry for each player. */
  readonly gold: readonly number[];
  readonly seed: number;
}

/** An empty battlefield: `addUnit` and `addBuilding` put the pieces on it. */
export function createBattlefield(plan: BattlefieldPlan): Battlefield {
  const { rules, grid, terrain, gold, seed } = plan;
  if (greatestReach(rules) > MAX_REACH)
    throw new RangeError(`No unit may reach beyond ${MAX_REACH} tiles.`);
  const core: Core = createWorld({
    grid,
    seed,
    players: gold.length,
    components: COMPONENTS,
    archetypes: {
      unit: ["Position", "Health", "Damage", "Speed", "Owner", "Unit"],
      building: ["Position", "Health", "Owner", "Building"],
    },
    tileComponents: TILE_COMPONENTS,
    state: initialState(gold),
  });
  core.components.Terrain.kind.set(terrain);
  const moveCosts = terrain.map((kind) => rules.terrain[kind].moveCost);
  const world = Object.assign(core, {
    rules,
    ground: createGround(grid, moveCosts),
    index: createIndex(rules, terrain.length, gold.length),
    units: createQuery(core, core.components.Unit),
    buildings: createQuery(core, core.components.Building),
  });
  world.afterRestore.push(() => rebuildIndex(world));
  return world;
}
