import { shuffled } from "../world/random.ts";
import type { Battlefield } from "./battlefield.ts";

/** The players in an order drawn by lot, for whenever they may want the same thing. */
export function drawPlayers(world: Battlefield): number[] {
  return shuffled(
    world.random,
    world.state.players.map((_, player) => player),
  );
}
