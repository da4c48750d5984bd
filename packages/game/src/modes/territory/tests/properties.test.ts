import * as core from "@salient/ecs-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { newMatch } from "../testing/battle.ts";
import { randomOrders } from "../testing/random-play.ts";
import { randomTraits } from "../testing/random-traits.ts";

const TURNS = 50;

/** Small, rich and crowded matches, so that the rules meet each other often. */
const matches = fc.record({
  seed: fc.nat(),
  size: fc.constantFrom([12, 12], [17, 17]),
  players: fc.constantFrom(2, 4).map((count) => Array(count).fill({ gold: 3000 })),
  mod: fc.oneof(
    fc.nat().map(randomTraits),
    fc.record({
      rules: fc.record({ stackLimit: fc.constantFrom(2, 10), strikeCooldown: fc.nat(5) }),
      units: fc.constantFrom({}, { tank: { range: 2, damage: 3 }, sniper: { movement: 0 } }),
    }),
  ),
});

function forAllMatches(check) {
  fc.assert(
    fc.property(matches, (config) => check(config, randomOrders(config.seed))),
    { seed: 2, numRuns: 30 },
  );
}

function stacksOf({ units, components: { Position, Owner } }) {
  const stacks = new Map();
  for (const unit of units())
    stacks.set(Position.tile[unit], [
      ...(stacks.get(Position.tile[unit]) ?? []),
      Owner.player[unit],
    ]);
  return stacks;
}

it("keeps every tile passable, unshared and within its limit, and gold above zero", () => {
  const seen = new Set();
  forAllMatches((config, nextOrders) => {
    const match = newMatch(config);
    const { world } = match;
    const { Owner, Unit } = world.components;
    while (!world.outcome && world.turnsPlayed < TURNS) {
      const before = stacksOf(world);
      const { events } = match.playTurn({ orders: nextOrders(world) }, { events: true });
      for (const { type } of events) seen.add(type);
      const lostShelter = new Set(
        events.filter(({ type }) => /building-lost|built|captured/.test(type)).map(({ at }) => at),
      );
      const faults = [...stacksOf(world)].filter(([tile, owners]) => {
        const limit = Math.max(
          core.capacityAt(world, tile, owners[0]),
          before.get(tile)?.length ?? 0,
        );
        const isOverfull = owners.length > limit && !lostShelter.has(tile);
        const isIndexed = core.headcountAt(world, tile) === owners.length;
        return (
          isOverfull ||
          !isIndexed ||
          core
            .unitsAt(world, tile)
            .some((unit) => !core.canEnter(world, tile, Owner.player[unit], Unit.type[unit]))
        );
      });
      expect(faults).toEqual([]);
      expect(Math.min(...world.state.players.map(({ gold }) => gold))).toBeGreaterThanOrEqual(0);
    }
  });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "moved",
      "died",
      "built",
      "captured",
      "air-strike",
      "besieged",
      "eliminated",
    ]),
  );
});

it("changes nothing with a refused order", () => {
  const codes = new Set();
  forAllMatches((config, nextOrders) => {
    const match = newMatch(config);
    while (!match.world.outcome && match.world.turnsPlayed < 20) {
      for (const { player, order } of nextOrders(match.world)) {
        const before = match.hash();
        const refusal = core.takeOrder(match.world, player, order);
        if (refusal) expect(match.hash()).toBe(before);
        codes.add(refusal?.code);
      }
      match.endTurn();
    }
  });
  expect(codes.size).toBeGreaterThan(10);
});

it("accepts at the turn's end exactly the orders that it accepted in each player's draft", () => {
  forAllMatches((config, nextOrders) => {
    const match = newMatch(config);
    while (!match.world.outcome && match.world.turnsPlayed < 20) {
      for (const { player, order } of nextOrders(match.world, 12)) match.submit(player, order);
      expect(match.endTurn().refused).toEqual([]);
    }
  });
});

it("goes on from a snapshot of any turn with the same hashes, with or without events", () => {
  forAllMatches((config, nextOrders) => {
    const original = newMatch(config);
    const other = newMatch(config);
    const snapshots = [];
    const hashes = [];
    while (!original.world.outcome && original.world.turnsPlayed < TURNS) {
      snapshots.push(JSON.stringify(core.snapshotToJson(original.world)));
      original.playTurn({ orders: nextOrders(original.world) }, { events: true });
      hashes.push(original.hash());
    }
    for (const start of core
      .shuffled(core.createRandom(config.seed), [...snapshots.keys()])
      .slice(0, 4)) {
      other.restore(core.snapshotFromJson(other.world, JSON.parse(snapshots[start])));
      const later = original.history
        .slice(start)
        .map((turn) => other.playTurn(turn) && other.hash());
      expect(later).toEqual(hashes.slice(start));
    }
  });
});

it("keeps two worlds apart", () => {
  forAllMatches((config, nextOrders) => {
    const [watched, neighbour] = [newMatch(config), newMatch({ ...config, seed: config.seed + 1 })];
    for (let turn = 0; turn < 20 && !watched.world.outcome && !neighbour.world.outcome; turn++) {
      watched.playTurn({ orders: nextOrders(watched.world) });
      neighbour.playTurn({ orders: nextOrders(neighbour.world) });
    }
    const alone = newMatch(config);
    for (const turn of watched.history) alone.playTurn(turn);
    expect(watched.hash()).toBe(alone.hash());
  });
});
