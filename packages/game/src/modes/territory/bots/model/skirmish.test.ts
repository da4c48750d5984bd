// The model is checked against the engine, which shares none of its code.
import { armyValues } from "@salient/ecs-core";
import { describe, expect, it } from "vitest";
import { rulesets } from "../../rulesets/index.ts";
import { battle, piece } from "../../testing/battle.ts";
import { tablesOf } from "../testing/contest.ts";
import { Fort, Group, groundOf, HOLD, Side, Stance } from "./pieces.ts";
import { Skirmish } from "./skirmish.ts";

/** Sets the same pieces up in both, and returns the model's groups after the turns. */
function playModel({ match: { world } }, pieces, turns) {
  const ground = groundOf(world);
  const kindOf = (table, id) => ground.catalogue[table].find(({ type }) => type.id === id);
  const forts = pieces.flatMap(({ type, owner, at: [x, y] }) => {
    const kind = kindOf("buildings", type);
    return kind ? [new Fort({ kind, x, y, hp: kind.hp, readyIn: 0 }, owner)] : [];
  });
  const groups = pieces.flatMap(({ type, owner, count, at: [x, y], stance = HOLD }) => {
    const kind = kindOf("units", type);
    if (!kind) return [];
    return [
      Object.assign(new Group({ kind, x, y, count, hp: count * kind.hp }, owner), { stance }),
    ];
  });
  const [own, enemy] = [Side.own, Side.enemy].map((side) =>
    groups.filter((it) => it.side === side),
  );
  const gain = new Skirmish(ground, own, enemy, forts).play(turns);
  return { groups, forts, gain };
}

describe.each(Object.keys(rulesets))("under %s", (ruleset) => {
  const mod = rulesets[ruleset].patch;
  const { units } = tablesOf(ruleset);
  const stack = (type, owner, x, count) => piece(type, owner, [x, 0], { count });

  it("wounds as the engine does, with cover, auras and guns", () => {
    const buildings = [piece("sandbags", 1, [4, 0])];
    const stacks = [
      stack("artillery", 0, 0, 1),
      stack("commander", 0, 2, 3),
      stack("soldier", 0, 3, 10),
      stack("tank", 1, 4, 3),
      stack("soldier", 1, 5, 9),
      stack("sniper", 1, 7, 1),
    ];
    const game = battle({ mod, map: ["...f.f.."], units: stacks, buildings });
    const { groups } = playModel(game, [...stacks, ...buildings], 1);
    game.wait(1);
    const left = stacks.map(({ at }) =>
      game.state().units.reduce((sum, unit) => sum + (unit.at[0] === at[0] ? unit.hp : 0), 0),
    );
    expect(groups.map(({ hp }) => hp)).toEqual(left.map((hp) => expect.closeTo(hp, 1)));
    expect(groups.filter(({ hp, start }) => hp < start.hp).length).toBeGreaterThan(3);
  });

  it("wears a building down as the engine does", () => {
    const buildings = [piece("bunker", 1, [9, 0])];
    const stance = new Stance("attack", { x: 9, y: 0 });
    const game = battle({
      mod,
      map: [".".repeat(10)],
      units: [stack("artillery", 0, 4, 6)],
      buildings,
    });
    const { forts } = playModel(
      game,
      [{ ...stack("artillery", 0, 4, 6), stance }, ...buildings],
      3,
    );
    game.turn({ order: "attack", from: [4, 0], at: [9, 0] });
    game.wait(2);
    expect(forts[0].hp).toBe(game.buildingAt([9, 0]).hp);
    expect(forts[0].hp).toBeLessThan(200);
  });

  it("picks the engine's winner when any two kinds meet, with equal gold", () => {
    const ids = Object.keys(units);
    const pairs = ids.flatMap((a, index) => ids.slice(index + 1).map((b) => [a, b]));
    const upsets = pairs.filter((pair) => {
      const stacks = pair.map((id, owner) =>
        stack(id, owner, owner * 17, Math.min(10, 100 / units[id].cost)),
      );
      const game = battle({ mod, map: [".".repeat(18)], units: stacks });
      const stances = [17, 0].map((x) => new Stance("advance", { x, y: 0 }));
      const { groups } = playModel(
        game,
        stacks.map((it, at) => ({ ...it, stance: stances[at] })),
        30,
      );
      game.turn(
        { order: "advance", from: [0, 0], to: [17, 0] },
        { player: 1, order: "advance", from: [17, 0], to: [0, 0] },
      );
      game.wait(29);
      return groups.some(
        ({ count }, owner) => count > 0 !== armyValues(game.match.world)[owner] > 0,
      );
    });
    expect(upsets).toEqual([]);
  });
});
