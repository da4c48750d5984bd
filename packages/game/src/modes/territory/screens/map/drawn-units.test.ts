import { expect, test } from "vitest";
import { openField, troops } from "../testing/match.ts";
import { DrawnUnits } from "./drawn-units.ts";

/** Three soldiers walk from [3, 3] to [6, 3], where a tank stands, and are drawn at `x`. */
function midWalk(x) {
  const game = openField({ units: [troops("soldier", 0, [3, 3], 3), troops("tank", 0, [6, 3])] });
  game.click([3, 3]);
  game.rightClick([6, 3]);
  const path = [3, 4, 5, 6].map((step) => ({ x: step, y: 3 }));
  const drawnUnits = new DrawnUnits(() => [{ x, y: 3, path }]);
  drawnUnits.follow(game.play());
  const { world } = game.hud;
  const hit = (at) =>
    drawnUnits.pick(world, game.tile([Math.round(at), 3]), { x: at, y: 3 }).units.length;
  return { hit, boxed: (min, max) => drawnUnits.within(world, min, max).length };
}

test("a click picks a gliding stack where it is drawn, not where it will be", () => {
  const { hit } = midWalk(4.4);
  expect([3, 4.1, 4.8, 6].map(hit)).toEqual([0, 3, 3, 1]);
});

test("so does a box", () => {
  const { boxed } = midWalk(4.4);
  expect([boxed([3, 2], [5, 4]), boxed([6, 2], [8, 4])]).toEqual([3, 1]);
});
