import type { Grid } from "../grid/grid.ts";
import { createGround, type Ground } from "../grid/ground.ts";
import type { Store } from "../world/columns.ts";
import { Damage, Health, Owner, Position, Speed, Terrain } from "../world/components.ts";
import { extendWorld } from "../world/extend.ts";
import { createQuery, type Query } from "../world/query.ts";
import { createWorld, type World } from "../world/world.ts";
import { Ambush, Building, Marching, Unit, Wounds } from "./components.ts";
import type { BattleEvent } from "./events.ts";
import { createIndex, type Index, indexTerrainBonuses, rebuildIndex } from "./piece-index.ts";
import { type BattleRules, greatestReach, MAX_REACH } from "./rules.ts";
import { guardOf } from "./setters.ts";
import { type BattleState, initialState } from "./state.ts";
import { formTeams } from "./teams.ts";
import { NO_CLASS, type Traits, traitsOf } from "./traits.ts";

const COMPONENTS = { Position, Health, Damage, Speed, Owner, Unit, Building };
const TILE_COMPONENTS = { Terrain, Wounds };

const ADDED_COMPONENTS = { Marching };

type Core = World<
  typeof COMPONENTS & typeof TILE_COMPONENTS & typeof ADDED_COMPONENTS,
  BattleState,
  BattleEvent
>;

/** A world of stacked armies, buildings and gold on a square grid. */
export interface Battlefield extends Core {
  readonly rules: BattleRules;
  /** The rules' traits, with none left out. */
  readonly traits: Traits;
  /** The terrain's own costs. */
  readonly ground: Ground;
  /** By class. Classes that walk alike share one. */
  readonly grounds: readonly Ground[];
  /** Each player's team, named by its first player. */
  readonly teams: readonly number[];
  /** Whether any two players are on one team. */
  readonly hasTeams: boolean;
  readonly fog: Fog | null;
  readonly index: Index;
  readonly units: Query;
  readonly buildings: Query;
}

interface Fog {
  readonly Ambush: Store<typeof Ambush>;
  /** By team and tile. `updateVision` fills it in. */
  readonly seen: readonly Uint8Array[];
}

export interface BattlefieldPlan {
  readonly rules: BattleRules;
  readonly grid: Grid;
  /** The terrain type of each tile. */
  readonly terrain: Uint8Array;
  /** One entry for each player. */
  readonly gold: readonly number[];
  /** By player. Those with the same number are allies, and one with none plays alone. */
  readonly teams?: readonly (number | undefined)[];
  readonly seed: number;
}

/** An empty battlefield: `addUnit` and `addBuilding` put the pieces on it. */
export function createBattlefield(plan: BattlefieldPlan): Battlefield {
  const { rules, grid, terrain, gold, seed } = plan;
  if (greatestReach(rules) > MAX_REACH)
    throw new RangeError(`No unit may reach beyond ${MAX_REACH} tiles.`);
  const founding = createWorld<typeof COMPONENTS, typeof TILE_COMPONENTS, BattleState, BattleEvent>(
    {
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
    },
  );
  const core: Core = extendWorld(founding, {
    components: ADDED_COMPONENTS,
    archetypes: { unit: ["Marching"] },
  });
  core.components.Terrain.kind.set(terrain);
  const traits = traitsOf(rules);
  const grounds = createGrounds(plan, traits);
  const teams = formTeams(gold.length, plan.teams);
  const world = Object.assign(core, {
    rules,
    traits,
    ground: grounds[NO_CLASS],
    grounds,
    teams,
    hasTeams: new Set(teams).size < teams.length,
    fog: traits.fog ? addFog(core) : null,
    index: createIndex(rules, terrain.length, gold.length),
    units: createQuery(core, core.components.Unit),
    buildings: createQuery(core, core.components.Building),
  });
  indexTerrainBonuses(world);
  world.afterRestore.push(() => rebuildIndex(world));
  world.registry.guard = guardOf(world);
  return world;
}

function addFog(core: Core): Fog {
  const { players, grid } = core;
  core.state.idsTaken = new Array(players + 1).fill(0);
  const { components } = extendWorld(core, {
    components: { Ambush },
    archetypes: { unit: ["Ambush"] },
  });
  const seen = Array.from({ length: players }, () => new Uint8Array(grid.width * grid.height));
  return { Ambush: components.Ambush, seen };
}

function createGrounds({ grid, terrain }: BattlefieldPlan, { classes }: Traits): Ground[] {
  const byCosts = new Map<string, Ground>();
  return classes.map(({ moveCost }) => {
    const key = moveCost.join();
    const ground =
      byCosts.get(key) ??
      createGround(
        grid,
        terrain.map((kind) => moveCost[kind]),
      );
    byCosts.set(key, ground);
    return ground;
  });
}
