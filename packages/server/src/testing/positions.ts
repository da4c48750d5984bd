/** Territory on a small drawn map. Player 0 can afford ten soldiers or more. */
export const FIELD = {
  mode: "territory",
  seed: 1,
  setup: {
    map: Array(6).fill("............"),
    players: [{ gold: 400 }, { gold: 400 }],
    buildings: [
      { type: "hq", owner: 0, at: [0, 0] },
      { type: "hq", owner: 1, at: [11, 5] },
    ],
    units: [
      { type: "soldier", owner: 0, at: [1, 1] },
      { type: "soldier", owner: 1, at: [10, 4] },
    ],
  },
};

export const RECRUIT = { order: "recruit", type: "soldier", at: [0, 0] };
export const MARCH = { order: "move", from: [1, 1], to: [5, 1] };

export const unitsOf = (state, player) => state.units.filter(({ owner }) => owner === player);

/** Firefight: pawn 1 of team 0 faces pawn 2 of team 1, and both can take many hits. */
export const RANGE = {
  mode: "firefight",
  seed: 1,
  setup: {
    map: Array(5).fill("........."),
    spawns: [[[0, 2]], [[8, 2]]],
    teams: [0, 1].map(() => ({ pawns: [{ weapon: "rifle", health: 500 }] })),
  },
};

export const FIRE = { order: "fire", pawn: 1, at: [8, 2] };
