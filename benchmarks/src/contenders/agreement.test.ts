import {
  addBuilding,
  addUnit,
  allTiles,
  buildingAt,
  combat,
  createRandom,
  hasRoom,
  NO_ENTITY,
  randomInt,
  randomItem,
  shuffled,
  unitsAt,
} from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import fc from "fast-check";
import { expect, it } from "vitest";
import { classicTables, standingBattle, tablesWithHp } from "../scenes.ts";
import { baselineCombat } from "./baseline.ts";
import { bitecsCombat } from "./bitecs.ts";
import { engineCombat } from "./engine.ts";
import { kootaCombat } from "./koota.ts";
import { miniplexCombat } from "./miniplex.ts";

const battles = fc.record({
  seed: fc.nat(),
  width: fc.integer({ min: 1, max: 30 }),
  height: fc.integer({ min: 4, max: 30 }),
  players: fc.constantFrom(2, 4),
  units: fc.oneof(fc.nat(30), fc.integer({ min: 300, max: 2000 })),
  ranges: fc.array(fc.oneof(fc.nat(12), fc.constantFrom(64, 100)), { minLength: 5, maxLength: 5 }),
  damage: fc.constantFrom(0.001, 0.7, 10, 1234.567, 1_000_000),
});

/** The same pieces for the same battle, created in an order that depends on `orderSeed`. */
function createBattle({ seed, width, height, players, units, ranges, damage }, orderSeed = 0) {
  const random = createRandom(seed);
  const tables = tablesWithHp(classicTables, () => 1_000_000);
  for (const [index, unit] of Object.values(tables.units).entries()) unit.range = ranges[index];
  tables.units.sniper.damage = damage;
  const row = () => Array.from({ length: width }, () => randomItem(random, [..."..fhms"])).join("");
  const seats = [...Array(players).keys()];
  const setup = {
    map: Array.from({ length: height }, row),
    players: seats.map(() => ({})),
    buildings: seats.map((owner) => ({ type: "hq", owner, at: [0, owner] })),
  };
  const world = territoryMode.createWorld({ tables, setup, seed });
  const tiles = allTiles(world.grid);
  const owners = tiles.map(() => randomItem(random, seats));
  for (const tile of tiles) {
    if (randomInt(random, 0, 9) > 0 || buildingAt(world, tile) !== NO_ENTITY) continue;
    addBuilding(
      world,
      randomInt(random, 1, 5),
      randomItem(random, [owners[tile], owners[tile], -1]),
      tile,
    );
  }
  const counts = tiles.map(() => 0);
  const plan = Array.from({ length: units }, () => [
    randomItem(random, tiles),
    randomInt(random, 0, 4),
  ]);
  const fitting = plan.filter(
    ([tile]) => hasRoom(world, tile, owners[tile]) && ++counts[tile] <= 10,
  );
  for (const [tile, type] of shuffled(createRandom(orderSeed), fitting))
    addUnit(world, type, owners[tile], tile);
  return world;
}

it("fights as the plain scan does, with modded ranges, at map edges and with four players", () => {
  const property = fc.property(battles, fc.boolean(), (battle, withEvents) => {
    const world = createBattle(battle);
    const reference = baselineCombat(world);
    world.events = withEvents && battle.units < 500 ? [] : null;
    reference.fight();
    combat(world);
    expect(engineCombat(world).hitPoints()).toEqual(reference.hitPoints().filter((hp) => hp > 0));
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

it("takes the same hit points whatever the order in which units were created", () => {
  const property = fc.property(battles, (battle) => {
    const [first, second] = [1, 2].map((orderSeed) => {
      const world = createBattle(battle, orderSeed);
      for (let turn = 0; turn < 3; turn++) combat(world);
      const { Unit, Health } = world.components;
      const describe = (unit) => `${Unit.type[unit]}:${Health.hp[unit]}`;
      return allTiles(world.grid).map((tile) => unitsAt(world, tile).map(describe).sort().join());
    });
    expect(first).toEqual(second);
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

it("agrees with the peers", () => {
  const world = territoryMode.createWorld(
    standingBattle(classicTables, { side: 40, units: 2000, layout: "front" }),
  );
  const contenders = [bitecsCombat, miniplexCombat, kootaCombat, engineCombat].map((create) =>
    create(world),
  );
  const full = contenders[0].hitPoints();
  for (const contender of contenders) contender.fight();
  expect(contenders[0].hitPoints()).not.toEqual(full);
  for (const contender of contenders)
    expect(contender.hitPoints()).toEqual(contenders[0].hitPoints());
});
