import { expect, test } from "vitest";
import { campaignMode } from "../mode.ts";
import { attack, characters, move, one, play, start } from "../testing/battle.ts";

function winLevel(level, figures, options) {
  const party = [one("swordsman", [4, 4], figures)];
  const match = start({ level, party, enemies: [one("undead", [5, 4], { health: 1 })] }, options);
  return { match, events: play(match, attack([4, 4], [5, 4])) };
}

const seeds = Array.from({ length: 60 }, (_, seed) => seed);
const distinct = (values) => [...new Set(values)].sort();

test.each([
  [50, 52, 13, 100],
  [1, 40, 10, 81],
  [10, 40, 10, 90],
  [100, 72, 18, 100],
])(
  "a survivor with %d health left has attack %d, defence %d, health %d",
  (left, attack, defence, health) => {
    const { match } = winLevel(1, { health: left });
    expect(characters(match, 0)[0]).toMatchObject({ id: 1, rank: 2, attack, defence, health });
  },
);

test("rank stops at 4", () => {
  expect(characters(winLevel(1, { rank: 4 }).match, 0)[0].rank).toBe(4);
});

test.each([
  [1, 40, 50],
  [2, 52, 100],
  [3, 93.6, 100],
  [4, 168.48, 100],
])("a recruit of rank %d has attack %d and health %d", (rank, attack, health) => {
  const match = start({ party: [{ class: "swordsman", rank }] });
  expect(characters(match, 0)[0]).toMatchObject({ rank, attack, health });
});

test.each([
  [1, "prairie", 2, [1], [1]],
  [2, "desert", 3, [1, 2], [1]],
  [3, "arctic", 4, [1, 2, 3], [1, 2]],
  [4, "mountain", 5, [1, 2, 3, 4], [1, 2, 3, 4]],
])("level %d is the %s, with %d random recruits a side", (level, landscape, size, ...ranks) => {
  const matches = seeds.map((seed) => start({ level }, { seed }));
  const [party, enemies] = [0, 1].map((side) =>
    matches.flatMap((match) => characters(match, side)),
  );
  expect(campaignMode.describe(matches[0].world).landscape).toBe(landscape);
  expect([party.length, enemies.length]).toEqual([size * seeds.length, size * seeds.length]);
  expect([party, enemies].map((side) => distinct(side.map(({ rank }) => rank)))).toEqual(ranks);
  expect(distinct(party.map((each) => each.class))).toEqual(["bowman", "magician", "swordsman"]);
  expect(distinct(enemies.map((each) => each.class))).toEqual(["daemon", "undead", "vampire"]);
  expect(distinct(party.map(({ at }) => at[0]))).toEqual([0, 1]);
  expect(distinct(enemies.map(({ at }) => at[0]))).toEqual([6, 7]);
  for (const match of matches) {
    expect(distinct(characters(match, 0).map(({ at }) => String(at)))).toHaveLength(size);
  }
});

test("only a party that is not mixed can start with two of a class", () => {
  const hasTwins = (mixedParty) => (seed) => {
    const [first, second] = characters(start({}, { seed, rows: { rules: { mixedParty } } }), 0);
    return first.class === second.class;
  };
  expect([seeds.some(hasTwins(true)), seeds.some(hasTwins(false))]).toEqual([false, true]);
});

test("the next level has the survivors first, back in their columns, and the player begins", () => {
  const { match, events } = winLevel(1, {});
  expect(events.map(({ type }) => type)).toEqual(["attacked", "fell", "level-won"]);
  expect(events[2].promotions).toMatchObject([{ before: { rank: 1 }, after: { rank: 2 } }]);
  expect(characters(match, 0).map(({ id, at }) => [id, at[0] < 2])).toEqual([
    [1, true],
    [3, true],
    [4, true],
  ]);
  expect(characters(match, 1)).toHaveLength(3);
  expect(match.activePlayers()).toEqual([0]);
});

test("the fourth victory ends the campaign, and no order is taken after it", () => {
  const { match } = winLevel(4, {});
  expect(match.world.outcome).toEqual({ winner: 0, reason: "campaign-won" });
  expect(match.submit(0, move([4, 4], [3, 4])).code).toBe("match-over");
});

test("the loss of the last character is a defeat", () => {
  const match = start({
    party: [one("bowman", [0, 0], { health: 5 })],
    enemies: [one("undead", [2, 0])],
  });
  play(match, move([0, 0], [1, 0]));
  play(match, attack([2, 0], [1, 0]));
  expect(match.world.outcome).toEqual({ winner: 1, reason: "party-fallen" });
});

test("a mod can remove, add and reorder levels and classes", () => {
  const swamp = { name: "Swamp", order: 1.5, party: 2, enemies: 1 };
  const ghoul = { name: "Ghoul", side: "computer", attack: 5, defence: 5, move: 1, reach: 1 };
  const classes = { ghoul, vampire: undefined, daemon: undefined };
  const { match } = winLevel(1, {}, { rows: { levels: { swamp, arctic: undefined }, classes } });
  expect(match.world.levels.map(({ id }) => id)).toEqual([
    "prairie",
    "swamp",
    "desert",
    "mountain",
  ]);
  expect(characters(match, 1)).toHaveLength(1);
  expect(["ghoul", "undead"]).toContain(characters(match, 1)[0].class);
});
