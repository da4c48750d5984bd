import { expect, test } from "vitest";
import { createRace } from "../../../ecs-core/src/testing/race.ts";
import { parseRoute } from "../router.ts";
import { matchFromLink } from "./match-link.ts";

const game = {
  mode: createRace(),
  card: { title: "Race", seats: ["human", "easy"], humanSeats: [0] },
};
const open = (query) => matchFromLink(game, {}, parseRoute(`#/play/race?${query}`).query);

test("a link gives the seed and seats, and the game fills in the rest", async () => {
  expect(await open("seed=0&seats=Hard")).toEqual({
    config: { tables: {}, setup: {}, seed: 0 },
    seats: ["hard", "easy"],
  });
});

test.each([
  ["seed=abc", "The seed must be a whole number"],
  ["seed=-1", "The seed must be a whole number"],
  ["seats=human,wizard", 'the seat "wizard"'],
  ["seats=easy,easy,easy", "3 seats, but the match has 2 players"],
  ["seats=human,human", "only the computer plays"],
  ['setup={"size":', "cut off or damaged"],
  ["setup=[]", "Found [], but it must be an object"],
])("the link %s is refused with its cause", async (query, cause) => {
  await expect(open(query)).rejects.toThrow(cause);
});
