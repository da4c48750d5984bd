import { expect, test } from "vitest";
import { pawnsView } from "../describe.ts";
import { fire, move, skirmish } from "../testing/skirmish.ts";
import { oddsOf } from "./shot-odds.ts";

test.each([
  ["an enemy in the open", fire(2, [4, 0]), { enemy: expect.closeTo(1), risksFriend: false }],
  ["an enemy behind a friend", fire(1, [4, 0]), { enemy: 0, risksFriend: true }],
  ["nobody", fire(1, [0, 1]), { enemy: 0, risksFriend: false }],
  ["no shot", move(1, [0, 1]), null],
])("the odds of a plan against %s", (_, order, odds) => {
  const match = skirmish(
    [".....", "....."],
    [
      [
        [0, 0],
        [2, 0],
      ],
      [[4, 0]],
    ],
  );
  expect(match.submit(0, order)).toBeNull();
  const world = match.preview(0);
  expect(oddsOf(world, pawnsView(world, 0)[order.pawn - 1])).toEqual(odds);
});
