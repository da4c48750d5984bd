import {
  allTiles,
  cellOf,
  createRandom,
  idOf,
  randomInt,
  randomItem,
  tilesWithin,
} from "@salient/ecs-core";

const KINDS = [
  "move",
  "move",
  "advance",
  "advance",
  "hold",
  "attack",
  "build",
  "build",
  "expand",
  "recruit",
  "recruit",
  "repeat",
  "rally",
  "dismiss",
  "strike",
];

/** Makes well-formed orders about the pieces in play. Some are legal, and many are not. */
export function randomOrders(seed) {
  const random = createRandom(seed);
  const pick = (items) => randomItem(random, items);
  const oneIn = (odds) => randomInt(random, 1, odds) === 1;

  function randomOrder(world) {
    const { Position, Owner } = world.components;
    const cellAt = (entity) => cellOf(world.grid, Position.tile[entity]);
    const building = pick(world.buildings());
    const unit = pick(world.units()) ?? building;
    const near = cellOf(world.grid, pick(tilesWithin(world.grid, Position.tile[unit], 3)));
    const anywhere = oneIn(20) ? [-1, 99] : cellOf(world.grid, pick(allTiles(world.grid)));
    const who = oneIn(3) ? { units: [idOf(world, unit)] } : { from: cellAt(unit) };
    const errand = { ...who, queue: oneIn(5) };
    const at = cellAt(building);
    const batch = { type: pick(world.rules.units).id, at, count: randomInt(random, 1, 12) };
    const order = pick(KINDS);
    const [owner, fields] = {
      move: [unit, { ...errand, together: oneIn(3), to: pick([anywhere, at, near]) }],
      advance: [unit, { ...errand, to: pick([anywhere, at]) }],
      hold: [unit, who],
      attack: [unit, { ...errand, at }],
      build: [
        unit,
        {
          ...(oneIn(2) && errand),
          type: pick(world.rules.buildings).id,
          at: pick([near, cellAt(unit)]),
        },
      ],
      expand: [unit, { ...who, type: pick(world.rules.buildings).id, reserve: pick([0, 100]) }],
      recruit: [building, batch],
      repeat: [
        building,
        pick([
          batch,
          { at },
          { at, mix: world.rules.units.slice(-2).map(({ id }) => ({ type: id })) },
        ]),
      ],
      rally: [building, { at, to: anywhere }],
      dismiss: [building, { at }],
      strike: [unit, { at }],
    }[order];
    const player = oneIn(8)
      ? randomInt(random, 0, world.players - 1)
      : Math.max(0, Owner.player[owner]);
    return { player, order: { order, ...fields } };
  }

  return (world, count = 6) => Array.from({ length: count }, () => randomOrder(world));
}
