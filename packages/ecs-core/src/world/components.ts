// Components that every kind of game shares. These are layouts: each world makes its own stores.

export const Position = { tile: Int32Array } as const;

export const Health = { hp: Int32Array, max: Int32Array } as const;

export const Damage = { amount: Int32Array, range: Uint8Array } as const;

/** `movement` points are gained each turn; `saved` ones are carried over to the next. */
export const Speed = { movement: Uint16Array, saved: Int32Array } as const;

export const Owner = { player: Int8Array } as const;

/** The owner of a neutral piece, or of an empty tile. */
export const NOBODY = -1;

/** A tile component: `kind` is a row of the mode's terrain table. */
export const Terrain = { kind: Uint8Array } as const;
