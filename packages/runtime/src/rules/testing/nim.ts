import { createWorld, randomInt } from "@salient/ecs-core";
import { drawAtTurnLimit, playerToMove } from "../turns.ts";

/** Take one to three stones; whoever takes the last wins. A gamble wins or loses at once. */
export const nim = {
  id: "nim",
  turns: "alternating",
  createWorld: ({ setup, seed }) =>
    createWorld({
      grid: { shape: "square", width: 1, height: 1 },
      players: 2,
      seed,
      components: {},
      archetypes: {},
      tileComponents: {},
      state: { stones: setup.stones, odds: 0 },
    }),
  activePlayers: (world) => [playerToMove(world)],
  applyOrder(world, _player, { take = 0, odds = 0 }) {
    world.state.stones -= take;
    world.state.odds = odds;
    return null;
  },
  systems: [
    (world) => {
      const mover = playerToMove(world);
      if (world.state.stones <= 0) world.outcome = { winner: mover, reason: "last-stone" };
      if (world.state.odds === 0) return;
      const won = randomInt(world.random, 1, 100) <= world.state.odds;
      world.outcome = { winner: won ? mover : 1 - mover, reason: "gamble" };
    },
    (world) => drawAtTurnLimit(world, 30),
  ],
};
