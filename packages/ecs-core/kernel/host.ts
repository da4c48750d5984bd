// What `src/battlefield/kernel/kernel.ts` supplies: the figures of one world, and where its arrays lie in memory.

export declare const mapWidth: i32;
export declare const mapHeight: i32;
export declare const players: i32;
export declare const slotsPerTile: i32;
export declare const greatestReach: i32;
export declare const entrench: f64;
/** If no tile can take 2^31 damage in a turn, sums go four to a vector instead of two. */
export declare const amountsFitInt32: bool;

// Inputs, as in the battlefield's index and ground.
export declare const stacks: i32;
export declare const stackCount: i32;
export declare const headcount: i32;
export declare const holder: i32;
export declare const newcomers: i32;
export declare const rangeBonus: i32;
export declare const defence: i32;
export declare const moveCost: i32;

// A run of rows from the entity columns.
export declare const archetypes: i32;
export declare const tiles: i32;
export declare const hitPoints: i32;
export declare const dead: i32;

// A batch of goals, points or rings, and what each puts into a sum or gets from it.
export declare const xs: i32;
export declare const ys: i32;
export declare const innerRadii: i32;
export declare const outerRadii: i32;
export declare const values: i32;

// The output of combat: what each unit on each tile loses.
export declare const wounds: i32;

// Working memory for movement. `obstacles` is `holder` as the walkers know it.
export declare const obstacles: i32;
export declare const fields: i32;
export declare const changedIn: i32;
export declare const distances: i32;

// A batch of walkers, who stand on `tiles`, and their paths. A new path starts within `pathRoom` entries.
export declare const points: i32;
export declare const pathStarts: i32;
export declare const pathSteps: i32;
export declare const endings: i32;
export declare const pathTiles: i32;
export declare const pathCosts: i32;
export declare const pathRoom: i32;

// Working memory for combat.
export declare const columns: i32;
export declare const shooters: i32;
export declare const diamonds: i32;
export declare const marks: i32;
export declare const amounts: i32;
export declare const incoming: i32;

/** The damage and the range of each unit type come first in memory. */
@unmanaged
export class Weapon {
  damage: u32;
  range: i32;
}

export function weaponOf(unitType: i32): Weapon {
  return changetype<Weapon>(unitType * offsetof<Weapon>());
}
