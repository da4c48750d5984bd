import { describe, expect, test } from "vitest";
import { pawnsView, shotsView } from "../describe.ts";
import { fire, move, positions, round, skirmish } from "../testing/skirmish.ts";
import { hitChances } from "./odds.ts";

const OPEN = [".........", ".........", "........."];
const weapon = (figures) => ({
  rows: {
    weapons: { laser: { name: "Test", damage: 1, accuracy: 0, shots: 1, range: 20, ...figures } },
  },
});

function shotOf(map, teams, at, options) {
  const match = skirmish(map, teams, options);
  round(match, fire(1, at));
  return shotsView(match.world)[0];
}

describe("a shot ends", () => {
  test("on the rim of the first pawn, 0.375 from its centre", () => {
    expect(
      shotOf(
        OPEN,
        [
          [[0, 1]],
          [
            [3, 1],
            [5, 1],
          ],
        ],
        [5, 1],
      ),
    ).toMatchObject({
      from: [0, 1],
      to: [2.625, 1],
      tiles: [
        [0, 1],
        [1, 1],
        [2, 1],
        [3, 1],
      ],
      end: "pawn",
      hit: 2,
    });
  });

  test("in a friend who is in the way", () => {
    const match = skirmish(OPEN, [
      [
        [0, 1],
        [2, 1],
      ],
      [[5, 1]],
    ]);
    round(match, fire(1, [5, 1]));
    expect(Object.keys(positions(match))).toEqual(["1", "3"]);
    expect(match.world.state.kills).toEqual([0, 0]);
  });

  test("at a wall, but flies over pits and barriers", () => {
    expect(shotOf([".o=#."], [[[0, 0]], [[4, 0]]], [4, 0])).toMatchObject({
      to: [2.5, 0],
      end: "wall",
    });
  });

  test("at the map's edge, beyond its target point", () => {
    expect(shotOf(OPEN, [[[4, 2]], [[0, 0]]], [4, 1])).toMatchObject({
      to: [4, -0.5],
      end: "edge",
    });
  });

  test("at the cut-off, which may fall just short of a rim", () => {
    const options = weapon({ range: 4 });
    expect(shotOf(OPEN, [[[0, 0]], [[4, 2]]], [4, 2], options)).toMatchObject({
      end: "range",
      hit: null,
    });
    expect(shotOf(OPEN, [[[0, 0]], [[4, 1]]], [4, 1], options).hit).toBe(2);
  });

  test("between two walls that touch at a corner, though it grazes past one", () => {
    const teams = [[[0, 0]], [[1, 1]]];
    expect(shotOf([".#", "#."], teams, [1, 1]).end).toBe("wall");
    expect(shotOf([".#", ".."], teams, [1, 1]).hit).toBe(2);
  });
});

test("a shot can cross a pawn's tile and miss", () => {
  const passing = (aside) => {
    const angle = Math.asin(aside / 4);
    return shotOf(OPEN, [[[0, 1]], [[4, 1]]], [Math.cos(angle), 1 + Math.sin(angle)]);
  };
  for (const side of [1, -1]) {
    expect(passing(side * 0.374999).hit).toBe(2);
    expect(passing(side * 0.375001).hit).toBeNull();
    expect(passing(side * 0.375001).tiles).toContainEqual([4, 1]);
  }
});

test("two pawns can kill each other, which is a draw", () => {
  const match = skirmish(OPEN, [[[0, 1]], [[5, 1]]]);
  round(match, fire(1, [5, 1]), fire(2, [0, 1]));
  expect(match.world.outcome).toEqual({ winner: null, reason: "no-survivors" });
  expect(match.world.state.kills).toEqual([1, 1]);
});

test("firing comes before moving, and the last team wins", () => {
  const match = skirmish(OPEN, [[[0, 1]], [[5, 1]]]);
  const events = round(match, move(2, [5, 0]), fire(1, [5, 1]));
  expect(events.map(({ type }) => type)).toEqual(["shot", "fell"]);
  expect(match.world.outcome).toEqual({ winner: 0, reason: "last-team" });
});

test("a pawn that falls stops every shot of that round", () => {
  const match = skirmish(
    OPEN,
    [
      [[0, 1]],
      [
        [3, 1],
        [5, 1],
      ],
    ],
    weapon({ shots: 3 }),
  );
  round(match, fire(1, [5, 1]));
  expect(shotsView(match.world).map(({ hit }) => hit)).toEqual([2, 2, 2]);
});

test("each shot takes the weapon's damage", () => {
  const match = skirmish(
    OPEN,
    [[[0, 1]], [{ at: [3, 1], health: 9 }]],
    weapon({ shots: 3, damage: 2 }),
  );
  round(match, fire(1, [3, 1]));
  expect(pawnsView(match.world)[1]).toMatchObject({ health: 3, maxHealth: 9 });
});

test("a plan and its shots last one round", () => {
  const match = skirmish(OPEN, [[[0, 1]], [[5, 1]]]);
  round(match, fire(1, [0, 0]));
  round(match);
  expect(shotsView(match.world)).toEqual([]);
});

test("true trajectories spread normally, with the accuracy as their deviation", () => {
  const match = skirmish(
    OPEN,
    [[[0, 1]], [[4, 1]]],
    weapon({ accuracy: 0.1, shots: 24, damage: 0 }),
  );
  const shots = Array.from({ length: 100 }, () => round(match, fire(1, [4, 1]))).flat();
  const angles = shots.map(({ to }) => Math.atan2(to[1] - 1, to[0]));
  const share = (isCounted) => angles.filter(isCounted).length / angles.length;
  expect(Math.abs(share((angle) => angle > 0) - 0.5)).toBeLessThan(0.03);
  expect(Math.abs(share((angle) => Math.abs(angle) < 0.1) - 0.6827)).toBeLessThan(0.03);
  expect(Math.abs(share((angle) => Math.abs(angle) < 0.2) - 0.9545)).toBeLessThan(0.013);
  // The pawn fills asin(0.375 / 4) = 0.939 deviations to either side, which hold 65.2%.
  expect(Math.abs(shots.filter(({ hit }) => hit).length / shots.length - 0.652)).toBeLessThan(0.03);
});

test("the odds shown are those of the distribution", () => {
  const { world } = skirmish(OPEN, [[[0, 1]], [[4, 1]]], weapon({ accuracy: 0.1, shots: 2 }));
  const [shooter, target] = world.pawns();
  expect(hitChances(world, shooter, [4, 1]).get(target)).toBeCloseTo(1 - 0.348 * 0.348, 1.5);
});
