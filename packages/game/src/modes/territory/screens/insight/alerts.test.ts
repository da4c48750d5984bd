import { expect, test } from "vitest";
import { readStory } from "../../board/read-story.ts";
import { readScene } from "../../board/read-world.ts";
import { soundsOf } from "../map/turn-sounds.ts";
import { HOME, openField, troops } from "../testing/match.ts";

const texts = ({ hud }) => hud.alerts.value.map(({ text }) => text);

test("one battle is one alert, which fades when it is over", () => {
  const units = [
    troops("tank", 0, [15, 5]),
    troops("tank", 0, [15, 6]),
    troops("sniper", 1, [18, 5]),
  ];
  const game = openField({ units });
  game.play();
  expect(texts(game)).toEqual(["Under fire in the centre"]);
  game.press("j");
  expect(game.log.looks).toEqual([game.tile([15, 5])]);
  game.play(5);
  expect(texts(game)).toEqual([]);
});

test("a threat to the HQ comes first, counts down, and sounds once", () => {
  const game = openField({
    units: [troops("soldier", 1, [2, 0]), troops("soldier", 0, [19, 5])],
    buildings: [{ type: "residential", at: [19, 5] }],
  });
  game.play();
  expect(texts(game)).toEqual(["Enemies are in reach of your HQ", "Residential captured"]);
  game.match.submit(1, { order: "move", from: [2, 0], to: HOME });
  game.play(2);
  expect(texts(game)[0]).toBe("Your HQ will be captured in 3 turns");
  expect(game.log.sounds).toEqual(["alert"]);
});

test("a lost building is told to its owner and to a spectator", () => {
  const told = (viewer) => {
    const buildings = [{ type: "residential", owner: 0, at: [19, 5] }];
    const game = openField({ units: [troops("soldier", 1, [19, 5])], buildings }, { viewer });
    game.play();
    return texts(game);
  };
  expect(told(0)).toEqual(["Orange took your Residential"]);
  expect(told(null)).toEqual(["Orange took a rival's Residential"]);
});

test("a warning comes at once, but a result and its figures wait for the board", () => {
  const game = openField({
    units: [troops("soldier", 1, [2, 0]), troops("soldier", 0, [19, 5])],
    buildings: [{ type: "residential", at: [19, 5] }],
  });
  const income = () => game.hud.tallies.value[0].income;
  const { events } = game.match.endTurn({ events: true });
  const land = game.hud.hear(game.match.world, events);
  expect([texts(game), income()]).toEqual([["Enemies are in reach of your HQ"], 0.5]);
  land();
  expect([texts(game)[1], income()]).toEqual(["Residential captured", 5.5]);
});

test("a threat to the HQ is withdrawn as soon as it is over", () => {
  const game = openField({ units: [troops("soldier", 1, [2, 0])] });
  game.play();
  expect(texts(game)).toHaveLength(1);
  game.match.submit(1, { order: "move", from: [2, 0], to: [5, 0] });
  game.play();
  expect(texts(game)).toEqual([]);
});

test("as the turns run out, each side is told who leads", () => {
  const told = (viewer, buildings) => {
    const game = openField({ turnLimit: 11, buildings }, { viewer });
    game.play();
    return texts(game);
  };
  const town = [{ type: "residential", owner: 1, at: [15, 5] }];
  expect(told(0, town)).toEqual(["10 turns left: Orange leads by 15"]);
  expect(told(1, town)).toEqual(["10 turns left: you lead by 15"]);
  expect(told(0, [])).toEqual(["10 turns left: territory is level"]);
});

test("the turns that are left are counted down while they are shown", () => {
  const game = openField({ turnLimit: 11 });
  game.play(4);
  expect(texts(game)).toEqual(["7 turns left: territory is level"]);
});

test("at a shared screen, each person has their own alerts and switches", () => {
  const game = openField({ units: [troops("soldier", 1, [2, 0])] });
  game.commander.recruiting.batch.value = 5;
  game.passTo(1);
  game.play();
  expect([texts(game), game.hud.commander.recruiting.batch.value]).toEqual([[], 1]);
  game.passTo(0);
  expect(texts(game)).toEqual(["Enemies are in reach of your HQ"]);
});

test("a barrage, which tells of no single hit, is still seen and heard", () => {
  const column = (owner, x) =>
    Array.from({ length: 12 }, (_, y) => troops("commander", owner, [x, y], 10));
  const units = [0, 1, 2, 3, 4].flatMap((rank) => [
    ...column(0, 14 - rank),
    ...column(1, 15 + rank),
  ]);
  const game = openField({ units });
  const events = game.play();
  const { world } = game.match;
  expect(events.filter(({ type }) => ["barrage", "fired"].includes(type))).toMatchObject([
    { type: "barrage" },
  ]);
  expect(texts(game)[0]).toMatch(/^Under fire/);
  const guns = (isInView) => soundsOf(world, events, 0, isInView).guns;
  expect([guns(() => true), guns((tile) => tile % 30 < 5)]).toEqual([["shot"], []]);
  const scene = readScene(world);
  const { shots } = readStory(world, events, scene, scene, {
    left: 0,
    top: 0,
    right: 30,
    bottom: 12,
  });
  expect(shots.length).toBeGreaterThan(10);
});

test("alerts in the same words leave room for the others", () => {
  const places = [5, 10, 15, 20, 25].map((x) => [x, 3]);
  const game = openField({
    units: [...places.map((at) => troops("soldier", 1, at)), troops("soldier", 0, [15, 11])],
    buildings: [
      ...places.map((at) => ({ type: "residential", owner: 0, at })),
      { type: "residential", at: [15, 11] },
    ],
  });
  game.play();
  expect(texts(game)).toEqual([
    ...places.map(() => "Orange took your Residential"),
    "Residential captured",
  ]);
});

test("a domination that the turn limit would cut short is not counted down", () => {
  const buildings = [5, 15, 25].map((x) => ({ type: "bunker", owner: 1, at: [x, 6] }));
  const rules = { domination: { share: 0.6, turns: 8 } };
  const patch = { rules, buildings: { bunker: { territoryRadius: 9 } } };
  const told = (turnLimit) => {
    const game = openField({ buildings, turnLimit }, { patch });
    game.play();
    return texts(game).join();
  };
  expect(told(8)).toContain("by domination in 7 turns");
  expect(told(7)).not.toContain("domination");
});
