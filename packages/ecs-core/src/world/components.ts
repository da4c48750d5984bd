// Components that every kind of game shares. These are layouts: each world makes its own stores.

export const Position = { tile: Int32Array } as const;

/** Hit points count in whole thousandths: a soldier with 5 hp has 5000 here. */
export const Health = { hp: Int32Array, max: Int32Array } as const;

/** `amount` counts in thousandths of a hit point, and `range` in tiles. */
export const Damage = { amount: Int32Array, range: Uint8Array } as const;

/** `movement` points are gained each turn; `saved` ones are carried over to the next. */
export const Speed = { movement: Uint16Array, saved: Int32Array } as const;

export const Owner = { player: Int8Array } as const;

/** A tile component: `kind` is a row of the mode's terrain table. */
export const Terrain = { kind: Uint8Array } as const;
