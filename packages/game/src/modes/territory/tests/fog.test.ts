import * as core from "@salient/ecs-core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { battle, newMatch, piece, soldiers } from "../testing/battle.ts";
import { randomOrders } from "../testing/random-play.ts";
import { randomTraits } from "../testing/random-traits.ts";

const POST = { hp: 100, damage: 0, movement: 0, range: 0, cost: 1 };
const LINE = [".".repeat(40)];

function viewOf({ config, world }, player) {
  const view = territoryMode.createWorld(config);
  core.restoreSnapshot(view, core.takeSnapshot(world));
  territoryMode.conceal(view, player);
  return view;
}

function foggy({ units: rows, ...scene }, units) {
  const game = battle({
    map: LINE,
    fog: true,
    ...scene,
    units,
    mod: { units: { post: POST, ...rows } },
  });
  const seen = (player = 0) =>
    territoryMode
      .describe(viewOf(game.match, player))
      .units.filter(({ owner }) => owner !== player)
      .map(({ type, at }) => `${type} ${at[0]}`);
  return { ...game, seen };
}

describe("under fog", () => {
  it("a unit sees 2 beyond its reach, and further from high ground", () => {
    const posts = [24, 25, 26].map((x) => piece("post", 1, [x, 0]));
    expect(foggy({}, [soldiers(0, [20, 0]), ...posts]).seen()).toEqual(["post 24"]);
    const map = [`${".".repeat(20)}h${".".repeat(19)}`];
    expect(foggy({ map }, [soldiers(0, [20, 0]), ...posts]).seen()).toEqual(["post 24", "post 25"]);
  });

  it("a building sees 2 beyond its territory, but not while it is only ordered", () => {
    const { match, seen } = foggy({ gold: [50, 0] }, [
      soldiers(0, [20, 0]),
      piece("post", 1, [25, 0]),
    ]);
    match.submit(0, { order: "build", type: "tower", at: [20, 0] });
    expect(viewOf({ config: match.config, world: match.preview(0) }, 0).units()).toHaveLength(1);
    match.endTurn();
    expect(seen()).toEqual(["post 25"]);
  });

  it("a new tower lends its range at once, but what it reaches is seen only from the next turn", () => {
    const { turn, units } = battle({
      map: LINE,
      fog: true,
      gold: [50, 0],
      units: [soldiers(0, [20, 0]), piece("post", 1, [27, 0])],
      mod: { units: { post: POST }, buildings: { tower: { rangeBonus: 5 } } },
    });
    expect(turn({ order: "build", type: "tower", at: [20, 0] })).toEqual([]);
    expect(units(1)[0].hp).toBe(POST.hp);
    turn();
    expect(units(1)[0].hp).toBeLessThan(POST.hp);
  });

  it("a tank fires only at what a spotter sees", () => {
    const pieces = [piece("tank", 0, [20, 0]), piece("post", 1, [29, 0])];
    const health = [[], [soldiers(0, [25, 0])]].map((spotters) => {
      const { turn, units } = foggy({ units: { tank: { sight: 3 } } }, [...pieces, ...spotters]);
      turn();
      return units(1)[0].hp;
    });
    expect(health).toEqual([100, 90.25]);
  });

  describe("a unit that hides", () => {
    const scene = {
      map: [`${".".repeat(20)}f${".".repeat(19)}`],
      units: { sniper: { hidesIn: ["forest"], range: 1 } },
    };

    it("is seen only from next to it, even among others who are seen", () => {
      const forest = [piece("sniper", 1, [20, 0]), piece("post", 1, [20, 0])];
      expect(foggy(scene, [piece("post", 0, [18, 0]), ...forest]).seen()).toEqual(["post 20"]);
      expect(
        foggy(scene, [piece("post", 0, [19, 0]), ...forest])
          .seen()
          .sort(),
      ).toEqual(["post 20", "sniper 20"]);
    });

    it("has the first shot, and is seen after it", () => {
      const ambush = { ...scene, units: { sniper: { hidesIn: ["forest"] } } };
      const { turn, seen, units } = foggy(ambush, [
        piece("tank", 0, [16, 0]),
        piece("sniper", 1, [20, 0]),
      ]);
      expect(seen()).toEqual([]);
      turn();
      expect([seen(), units(0)[0].hp]).toEqual([["sniper 20"], 17.25]);
      turn();
      expect(units(1)).toEqual([]);
    });
  });

  it("a unit walks into an unseen enemy, stops, and then goes round", () => {
    const { turn, places } = foggy(
      { map: [...LINE, ...LINE], units: { soldier: { sight: 1, damage: 0 } } },
      [soldiers(0, [20, 0]), piece("post", 1, [22, 0])],
    );
    turn({ order: "move", from: [20, 0], to: [30, 0] });
    expect(places()).toEqual({ "21,0": 1 });
    turn();
    expect(places()).toEqual({ "23,1": 1 });
  });

  it("the enemy's gold and value are unknown, one with no seat sees no units, and all shows at the end", () => {
    const { match, turn } = foggy({ gold: [7, 9], turnLimit: 1 }, [
      soldiers(0, [9, 0]),
      soldiers(1, [30, 0]),
    ]);
    expect(territoryMode.describe(viewOf(match, 0)).players).toMatchObject([
      { gold: 7 },
      { gold: null, value: null },
    ]);
    expect(viewOf(match, core.NOBODY).units()).toEqual([]);
    turn();
    expect(viewOf(match, 0).units()).toHaveLength(2);
  });

  it("a player is told only the part of an enemy's walk that was in sight", () => {
    const { match } = foggy({}, [
      piece("post", 0, [20, 0]),
      soldiers(1, [24, 0]),
      soldiers(1, [35, 0]),
    ]);
    const orders = [24, 35].map((x) => ({
      player: 1,
      order: { order: "move", from: [x, 0], to: [x - 3, 0] },
    }));
    const { events } = match.playTurn({ orders }, { events: true });
    const told = territoryMode.concealEvents(match.world, events, 0);
    expect(told.map(({ type }) => type)).toEqual(["moved", "fired", "stack-hit"]);
    expect(told[0]).toMatchObject({ path: [22, 21], unit: 0 });
  });
});

describe("a view", () => {
  const matches = fc.record({
    seed: fc.nat(),
    players: fc.constantFrom(
      [{}, {}],
      [{}, {}, {}],
      [{ team: 1 }, { team: 2 }, { team: 1 }, { team: 2 }],
    ),
  });

  function playedMatch({ seed, players }) {
    const mod = randomTraits(seed);
    mod.units.sniper.hidesIn = ["forest", "plains"];
    mod.units.tank.sight = 3;
    const match = newMatch({
      seed,
      mod,
      fog: true,
      size: [22, 22],
      players: players.map((player) => ({ ...player, gold: 3000 })),
    });
    const nextOrders = randomOrders(seed);
    while (match.world.turnsPlayed < 12 && !match.world.outcome)
      match.playTurn({ orders: nextOrders(match.world, 20) });
    return { match, nextOrders };
  }

  /** Changes all manner of things that player 0 cannot see. It learns what is seen from the view alone. */
  function meddle(match, seed) {
    const { world } = match;
    const { Position, Owner, Health, Wounds } = world.components;
    const random = core.createRandom(seed);
    const inSight = core.sightMap(viewOf(match, 0), 0);
    const dark = core.allTiles(world.grid).filter((tile) => !inSight[tile]);
    const enemies = core
      .playersStillIn(world)
      .filter((player) => !core.areAllies(world, 0, player));
    for (const unit of world.units().filter((each) => enemies.includes(Owner.player[each]))) {
      const [tile, owner, type] = [
        Position.tile[unit],
        Owner.player[unit],
        world.components.Unit.type[unit],
      ];
      core.takeOrder(world, owner, {
        order: "advance",
        units: [core.idOf(world, unit)],
        to: [1, 1],
        queue: true,
      });
      if (inSight[tile]) continue;
      Health.hp[unit] = 1;
      core.placeUnit(world, unit, core.randomItem(random, dark));
      if (core.randomInt(random, 0, 1)) core.removePiece(world, unit);
      if (core.hasRoom(world, tile, owner, type)) core.addUnit(world, type, owner, tile);
    }
    for (const tile of dark) Wounds.perUnit[tile] = core.randomInt(random, 0, 9);
    for (const player of enemies) {
      world.state.players[player].gold += 500;
      const hq = world.buildings().find((building) => Owner.player[building] === player);
      core.takeOrder(world, player, {
        order: "recruit",
        type: "soldier",
        at: core.cellOf(world.grid, Position.tile[hq]),
      });
      const tile = dark.find((each) => core.hasRoom(world, each, player, 0));
      if (tile !== undefined) core.addUnit(world, 0, player, tile);
    }
    for (let roll = 0; roll < 3; roll++) core.randomFraction(world.random);
  }

  /** All that reaches player 0, as text. */
  function allThatIsShown(match, orders) {
    const decision = core.createBotRunner(territoryMode, match.config)(
      territoryMode.bots.hard,
      match.snapshot(),
      0,
      null,
    );
    const view = viewOf(match, 0);
    const before = [
      core.snapshotToJson(view),
      core.hashWorld(view),
      territoryMode.describe(view, 0),
      territoryMode.standings(view),
    ];
    const answers = orders.map((order) => match.submit(0, order));
    expect(orders.map((order) => territoryMode.applyOrder(view, 0, order))).toEqual(answers);
    const preview = viewOf({ config: match.config, world: match.preview(0) }, 0);
    const own = core.addUnit(
      match.world,
      0,
      0,
      core.allTiles(match.world.grid).find((tile) => core.hasRoom(match.world, tile, 0, 0)),
    );
    return JSON.stringify([
      decision,
      before,
      answers,
      core.snapshotToJson(preview),
      core.idOf(match.world, own),
    ]);
  }

  it("is the same, byte for byte, in two worlds that differ only in what cannot be seen", () => {
    let compared = 0;
    const property = fc.property(matches, (config) => {
      const [first, second] = [playedMatch(config), playedMatch(config)];
      fc.pre(!first.match.world.outcome && !first.match.world.state.players[0].isOut);
      meddle(second.match, config.seed);
      expect(second.match.hash()).not.toBe(first.match.hash());
      const orders = first.nextOrders(first.match.world, 40).map(({ order }) => order);
      expect(allThatIsShown(second.match, orders)).toBe(allThatIsShown(first.match, orders));
      compared++;
    });
    fc.assert(property, { seed: 14, numRuns: 15 });
    expect(compared).toBe(15);
  });

  it("comes from a match that a restored twin follows", () => {
    const { match } = playedMatch({
      seed: 5,
      players: [{ team: 1 }, { team: 2 }, { team: 1 }, { team: 2 }],
    });
    territoryMode.checkPosition(
      territoryMode.createWorld(match.config),
      core.snapshotToJson(match.world),
    );
    expect(core.findDrift(territoryMode, match.config, match.history)).toBeNull();
  });
});
