import { describe, expect, it } from "vitest";
import { battle, PEACE, piece, soldiers } from "../testing/battle.ts";

const ROW = ["............"];
const build = (type, at, more) => ({ order: "build", type, at, ...more });
const recruit = (type, at, count) => ({ order: "recruit", type, at, count });

describe("building", () => {
  it("ignores what another player builds in the same turn, but not one's own", () => {
    const game = battle({
      mod: PEACE,
      map: ROW,
      gold: [500, 500],
      units: [soldiers(0, [7, 0]), soldiers(0, [6, 0]), soldiers(1, [9, 0])],
    });
    const refused = game.turn(
      build("tower", [7, 0]),
      build("tower", [6, 0]),
      { player: 1, ...build("tower", [9, 0]) },
      { player: 1, order: "attack", from: [9, 0], at: [7, 0] },
    );
    expect(refused).toEqual(["too-close", "no-building"]);
    expect(game.buildingAt([9, 0])).toMatchObject({ type: "tower", owner: 1 });
  });

  it("elsewhere is paid for on arrival, or as soon after as there is gold", () => {
    const game = battle({ map: ROW, gold: [48, 0], units: [soldiers(0, [2, 0])] });
    expect(game.turn(build("tower", [8, 0], { from: [2, 0] }))).toEqual([]);
    game.wait(3);
    expect(game.buildingAt([8, 0])).toBeUndefined();
    game.wait(1);
    expect(game.buildingAt([8, 0])).toMatchObject({ type: "tower", hp: 50 });
    expect(game.gold()[0]).toBe(5);
  });

  it("stops at a building's limit, and at rows with no cost", () => {
    const game = battle({
      mod: { buildings: { sandbags: { limit: 1 } } },
      map: ROW,
      gold: [500, 0],
      units: [soldiers(0, [6, 0]), soldiers(0, [7, 0])],
    });
    const orders = [
      [6, 0],
      [7, 0],
    ].map((at) => build("sandbags", at));
    expect(
      game.turn(...orders, build("hq", [7, 0]), build("castle", [7, 0]), build("tower", [70, 0])),
    ).toEqual(["limit-reached", "cannot-be-built", "unknown-type", "off-map"]);
  });
});

describe("recruits", () => {
  const yard = (more) =>
    battle({ map: ROW, gold: [1000, 1000], buildings: [piece("barracks", 0, [5, 0])], ...more });

  it("come out five a turn, and overflow to the nearest tile with room", () => {
    const game = yard({ units: [soldiers(0, [5, 0], 17)] });
    game.turn(recruit("soldier", [5, 0], 7));
    expect(game.places()).toEqual({ "5,0": 20, "6,0": 2 });
    game.turn();
    expect(game.places()).toEqual({ "5,0": 20, "6,0": 4 });
  });

  it("wait when there is no room, and count towards value", () => {
    const game = yard({
      map: ["~~~~~.~~~~~~"],
      units: [soldiers(0, [5, 0], 20)],
      mod: { rules: { recruitRadius: 1 } },
    });
    game.turn(recruit("tank", [5, 0], 2));
    expect(game.units(0)).toHaveLength(20);
    expect(game.state().players[0].value).toBe(1020 + 500 + 100);
  });

  it("are refunded when their building is lost, or they are dismissed", () => {
    const struck = yard();
    struck.turn(recruit("tank", [5, 0], 8), { player: 1, order: "strike", at: [5, 0] });
    expect(struck.gold()).toEqual([1000, 500]);

    const dismissed = yard();
    dismissed.turn(recruit("tank", [5, 0], 8), { order: "dismiss", at: [5, 0] });
    expect(dismissed.gold()[0]).toBe(1020);
  });

  it("keep coming when their rally point is full, and settle around it", () => {
    const game = yard({ units: [soldiers(0, [8, 0], 10)] });
    game.turn({ order: "rally", at: [5, 0], to: [8, 0] }, recruit("soldier", [5, 0], 15));
    game.wait(5);
    expect(game.units(0)).toHaveLength(25);
    expect(game.places()).toMatchObject({ "8,0": 10, "7,0": 10 });
  });

  it("repeat while the gold lasts, and make for the rally point", () => {
    const game = yard({ gold: [40, 0] });
    game.turn(
      { order: "repeat", type: "tank", at: [5, 0] },
      { order: "rally", at: [5, 0], to: [9, 0] },
    );
    expect(game.units(0)).toEqual([]);
    game.wait(3);
    expect(game.places()).toEqual({ "9,0": 1, "5,0": 1 });
    game.turn({ order: "repeat", at: [5, 0] });
    game.wait(5);
    expect(game.places()).toEqual({ "9,0": 2 });
  });
});

describe("attacks", () => {
  it("leave the garrison alive, and end with the building", () => {
    const game = battle({
      map: ROW,
      gold: [0, 100],
      buildings: [piece("tower", 1, [8, 0])],
      units: [piece("tank", 0, [0, 0], { count: 6 }), soldiers(1, [8, 0])],
    });
    game.turn({ order: "attack", from: [0, 0], at: [8, 0] });
    expect(game.buildingAt([8, 0])).toBeUndefined();
    expect(game.units(1)).toMatchObject([{ hp: 5 }]);
    game.turn({ player: 1, ...build("tower", [8, 0]) });
    expect(game.buildingAt([8, 0]).hp).toBe(50);
  });

  it("end when the building becomes one's own", () => {
    const game = battle({
      map: ROW,
      buildings: [piece("residential", null, [8, 0])],
      units: [piece("tank", 0, [0, 0], { count: 2 }), soldiers(0, [7, 0])],
    });
    game.turn(
      { order: "attack", from: [0, 0], at: [8, 0] },
      { order: "move", from: [7, 0], to: [8, 0] },
    );
    game.turn();
    expect(game.buildingAt([8, 0])).toMatchObject({ owner: 0, hp: 95 });
  });

  it("leave a large garrison standing, which nobody can join", () => {
    const game = battle({
      mod: { units: { soldier: { hp: 1000 } } },
      map: ROW,
      buildings: [piece("bunker", 0, [1, 0], { hp: 1 })],
      units: [
        soldiers(0, [1, 0], 15),
        soldiers(0, [0, 0]),
        piece("tank", 1, [11, 0], { count: 3 }),
      ],
    });
    game.turn({ player: 1, order: "attack", from: [11, 0], at: [1, 0] });
    game.turn({ order: "move", from: [0, 0], to: [1, 0] });
    expect(game.places()).toEqual({ "0,0": 1, "1,0": 15 });
  });
});

it("refuses an order that picks none of the player's units", () => {
  const game = battle({ map: ROW, units: [soldiers(1, [3, 0])] });
  const everyId = [1, 2, 3, 4];
  expect(
    game.turn(
      { order: "hold", from: [3, 0] },
      { order: "hold", units: everyId },
      { order: "hold", from: [-1, 0] },
    ),
  ).toEqual(Array(3).fill("no-units"));
});
