import { describe, expect, test } from "vitest";
import { fireOptions } from "./bots/options.ts";
import { surveyOf } from "./bots/survey.ts";
import { mapView, pawnsView, reachView } from "./describe.ts";
import { firefightMode } from "./mode.ts";
import { fire, move, positions, round, skirmish, start, tablesWith } from "./testing/skirmish.ts";

const duel = (options) =>
  skirmish(
    ["..#...", "......"],
    [
      [
        [0, 0],
        [0, 1],
      ],
      [[5, 1]],
    ],
    options,
  );

describe("orders", () => {
  test.each([
    [move(9, [1, 0]), "no-such-pawn"],
    [move(3, [4, 1]), "not-your-pawn"],
    [move(1, [-1, 0]), "off-map"],
    [move(1, [2, 0]), "cannot-stand"],
    [move(1, [0, 1]), "occupied"],
    [move(1, [3, 0]), "out-of-reach"],
    [fire(1, [0, 0]), "no-direction"],
    [fire(1, [Infinity, 0]), "malformed-order"],
    [{ order: "team", weapons: ["rifle"] }, "team-exists"],
  ])("%j is refused as %s", (order, code) => {
    expect(duel().submit(0, order)?.code).toBe(code);
  });

  test("a later order for a pawn replaces its earlier one", () => {
    const match = duel();
    const hold = { order: "hold", pawn: 1 };
    const events = round(match, fire(2, [5, 1]), move(2, [1, 1]), move(1, [1, 0]), hold);
    expect(events).toEqual([
      {
        type: "moved",
        pawn: 2,
        path: [
          [0, 1],
          [1, 1],
        ],
        lost: null,
      },
    ]);
  });

  test("no view shows another team's plans", () => {
    const match = duel();
    match.submit(0, move(1, [1, 1]));
    const planned = match.preview(0);
    expect(pawnsView(planned, 0)[0]).toMatchObject({ movement: 1, plan: { to: [1, 1] } });
    expect(firefightMode.describe(planned, 1)).toEqual(firefightMode.describe(match.world, 1));
    expect(firefightMode.describe(planned)).toEqual(firefightMode.describe(match.world));
  });
});

describe("creating a team", () => {
  const empty = () => start({ map: "depot", teams: [{ pawns: [] }, { pawns: [] }] });
  const team = (...weapons) => ({ order: "team", weapons });

  test("puts its pawns on its spawn tiles; a team that sends no order gets the usual one", () => {
    const match = empty();
    expect(match.submit(1, team("shotgun", "rifle"))).toBeNull();
    match.endTurn();
    const pawns = pawnsView(match.world);
    expect(pawns.filter(({ team }) => team === 0)).toHaveLength(6);
    expect(pawns.slice(6).map(({ weapon, at }) => [weapon.id, at])).toEqual([
      ["shotgun", mapView(match.world).spawns[1][0]],
      ["rifle", mapView(match.world).spawns[1][1]],
    ]);
  });

  test("is refused if the team is too large, or has an unknown weapon", () => {
    expect(empty().submit(0, team(...Array(6).fill("rifle")))).toBeNull();
    expect(empty().submit(0, team(...Array(7).fill("rifle"))).code).toBe("team-too-large");
    expect(empty().submit(0, team("constructor")).code).toBe("no-such-weapon");
  });

  test("keeps the other teams waiting for that round", () => {
    const match = start({ teams: [{}, { pawns: [] }] });
    expect(match.submit(0, fire(1, [7, 5])).code).toBe("mustering");
  });
});

describe("set-ups and tables", () => {
  const rifle = (at) => ({ pawns: [{ weapon: "rifle", at }] });

  test.each([
    [{ map: "moon" }, 'map: There is no map "moon"'],
    [{ map: ["..", "."] }, "map[1]: This row has 1 tiles"],
    [{ map: [".?"] }, 'map[0]: No tile kind has the symbol "?"'],
    [{ map: [".."] }, "teams[0]: The team is too large"],
    [{ map: [".#"], spawns: [[[0, 0]], [[1, 0]]] }, 'spawns[1][0]: [1, 0] is "wall"'],
    [{ map: [".."], spawns: [[[0, 0]], [[0, 0]]] }, "is a spawn tile already"],
    [{ map: [".."], teams: [rifle([0, 0]), rifle([0, 0])] }, "teams[1].pawns[0].at: Another pawn"],
    [{ map: [".."], teams: [rifle([0, 0]), rifle([2, 0])] }, "off the map"],
    [{ teams: [{ pawns: [{ weapon: "bow" }] }, {}] }, 'pawns[0].weapon: There is no weapon "bow"'],
    [
      { teams: [{}, { pawns: Array(7).fill({ weapon: "rifle" }) }] },
      "teams[1]: The team is too large",
    ],
  ])("%j is impossible", (setup, message) => {
    expect(() => start(setup)).toThrow(message);
  });

  test("a table that breaks a map is refused", () => {
    expect(() => tablesWith({ tiles: { pit: undefined } })).toThrow("No tile kind has the symbol");
  });

  test("a map on which a team cannot start is refused, whichever the seed picks", () => {
    const maps = { cell: { name: "Cell", rows: [".."], spawns: [[[0, 0]], []] } };
    expect(() => tablesWith({ maps })).toThrow("A team needs at least one spawn tile.");
  });

  test("a mod can replace every weapon", () => {
    const bow = { name: "Bow", damage: 1, accuracy: 0.1, shots: 1, range: 9, issued: 2 };
    const weapons = { pistol: undefined, rifle: undefined, shotgun: undefined, bow };
    const pawns = pawnsView(start({}, { rows: { weapons } }).world);
    expect(pawns.map(({ weapon }) => weapon.id)).toEqual(["bow", "bow", "bow", "bow"]);
  });

  test.each(Object.entries(tablesWith().maps))(
    "on %s, teams start hidden and can meet",
    (map, { spawns }) => {
      const { world } = start({ map, teams: spawns.map(() => ({})) });
      const tiles = world.spawns.flat();
      expect(world.pawns().flatMap((pawn) => fireOptions(world, pawn))).toEqual([]);
      expect(Math.max(...tiles.map((tile) => surveyOf(world).steps(tile, tiles[0])))).toBeLessThan(
        40,
      );
      expect(pawnsView(world).filter(({ id }) => reachView(world, id).length === 0)).toEqual([]);
    },
  );
});

test("a match is a draw at the round limit", () => {
  const match = duel({ rows: { rules: { roundLimit: 2 } } });
  round(match);
  expect(match.world.outcome).toBeNull();
  round(match);
  expect(match.world.outcome).toEqual({ winner: null, reason: "turn-limit" });
});

test("a beaten team is out, while the others play on", () => {
  const match = skirmish(["....."], [[[0, 0]], [[2, 0]], [[4, 0]]]);
  round(match, fire(1, [2, 0]));
  expect(positions(match)).toEqual({ 1: [0, 0], 3: [4, 0] });
  expect(match.activePlayers()).toEqual([0, 2]);
});
