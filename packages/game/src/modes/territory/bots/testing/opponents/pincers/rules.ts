// The figures that the bots need, copied from the tables. They follow no mod, and a change to
// a rule set must be made here too.

export const STACK_LIMIT = 10;
export const ENTRENCH = 0.25;
export const STRIKE_COST = 500;

const land = (cost, buildable, defence, range) => ({ cost, buildable, defence, range });
export const TERRAIN = {
  ".": land(1, true, 0, 0),
  "+": land(1, true, 0, 0),
  "=": land(1, false, 0, 0),
  ":": land(2, false, 0, 0),
  f: land(2, false, 1, 0),
  h: land(2, true, 0, 1),
  s: land(3, false, 0, 0),
  m: land(3, false, 1, 2),
  "~": land(Infinity, false, 0, 0),
};

// `versus` multiplies damage against infantry, vehicles and buildings, in that order.
// A row's `vehicle` is 0 or 1, so it is also its place in that list.
export const BUILDING = 2;
const PLAIN = {
  vehicle: 0,
  versus: [1, 1, 1],
  pierce: false,
  minRange: 0,
  dugInRange: 0,
  training: 1,
};
const unit = (hp, damage, movement, range, cost) => ({
  ...PLAIN,
  hp,
  damage,
  movement,
  range,
  cost,
});
const building = (cost, income, defence, range, spacing) => ({
  cost,
  costStep: 0,
  income,
  defence,
  range,
  spacing,
});

export const CLASSIC = {
  turnLimit: 150,
  trainingPoints: 5,
  territoryRadius: 3,
  spreadsByTile: true,
  units: {
    soldier: unit(5, 1, 3, 2, 5),
    commander: unit(10, 2, 3, 3, 10),
    sniper: unit(3, 3, 2, 5, 20),
    artillery: unit(5, 5, 1, 4, 25),
    tank: unit(20, 10, 2, 10, 50),
  },
  buildings: {
    hq: building(0, 0.5, 20, 0, 0),
    tower: building(50, 5, 10, 2, 4),
    bunker: building(250, 10, 20, 0, 3),
    barracks: building(500, 20, 15, 0, 3),
    sandbags: building(50, 0, 15, 0, 0),
    residential: building(0, 5, 15, 1, 0),
  },
};

const { units, buildings } = CLASSIC;
export const COMBINED_ARMS = {
  turnLimit: 120,
  trainingPoints: 20,
  territoryRadius: 4,
  spreadsByTile: false,
  units: {
    soldier: { ...units.soldier, versus: [1, 1.5, 1] },
    commander: { ...units.commander, training: 2 },
    sniper: { ...units.sniper, versus: [6, 0.25, 1], pierce: true, training: 4 },
    artillery: {
      ...units.artillery,
      vehicle: 1,
      versus: [0.15, 1.75, 1],
      pierce: true,
      minRange: 3,
      dugInRange: 8,
      training: 6,
    },
    tank: { ...units.tank, vehicle: 1, versus: [0.2, 1, 2], training: 10 },
  },
  buildings: {
    ...buildings,
    tower: { ...buildings.tower, spacing: 6, costStep: 5 },
    bunker: { ...buildings.bunker, costStep: 25 },
    barracks: { ...buildings.barracks, costStep: 50 },
    sandbags: { ...buildings.sandbags, range: 1 },
  },
};

// Only Combined arms can be won by domination, so only its players have a count of it.
export const rulesOf = (view) =>
  view.players[0].dominance === undefined ? CLASSIC : COMBINED_ARMS;
