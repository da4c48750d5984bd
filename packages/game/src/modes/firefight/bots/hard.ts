import { type Bot, currentTurn, type Entity, type Random, shuffled } from "@salient/ecs-core";
import { bestOf } from "@salient/runtime/kit";
import { destinations } from "../rules/movement.ts";
import { type FirefightTypes, type FirefightWorld, isMustering, teamOf } from "../rules/world.ts";
import { forecast, type Plans } from "./forecast.ts";
import {
  enemiesOf,
  fireOptions,
  holdOption,
  moveOption,
  type Option,
  stepsToNearest,
} from "./options.ts";
import { WEIGHTS } from "./profile.ts";
import { engage, planEach } from "./simple.ts";

/**
 * Guesses the enemy's plans, then improves its own one pawn at a time, by the losses that both
 * sides can expect in this round and the next. So it shares out its targets, ducks out of fights
 * that it would lose, and steps into sight together.
 */
export const hardBot: Bot<FirefightTypes> = {
  decide({ world, player, random }) {
    if (isMustering(world)) return { orders: [], memory: null };
    const pawns = teamOf(world, player);
    const enemies = enemiesOf(world, pawns[0]);
    const guesses = Array.from({ length: WEIGHTS.guesses }, () => {
      const plans: Plans = [];
      for (const [index, option] of planEach(world, enemies, engage, random).entries()) {
        plans[enemies[index]] = option;
      }
      for (const pawn of pawns) plans[pawn] = holdOption(world, pawn);
      return plans;
    });
    const adopt = (pawn: Entity, option: Option): void => {
      for (const plans of guesses) plans[pawn] = option;
    };
    const [chosen] = guesses;
    const urge = WEIGHTS.urgePerRound * currentTurn(world);
    const choices = shuffled(random, pawns).map((pawn) => ({
      pawn,
      options: optionsOf(world, pawn, random),
    }));

    for (let pass = 0; pass < WEIGHTS.passes; pass++) {
      for (const { pawn, options } of choices) {
        const taken = pawns.filter((other) => other !== pawn).map((other) => chosen[other].tile);
        const worth = (option: Option): number => {
          adopt(pawn, option);
          const lead = guesses.reduce(
            (sum, plans) => sum + forecast(world, pawns, enemies, plans),
            0,
          );
          return lead / WEIGHTS.guesses - urge * stepsToNearest(world, option.tile, enemies);
        };
        const open = options.filter(({ tile }) => !taken.includes(tile));
        adopt(pawn, bestOf(open, 1, worth)[0]);
      }
    }
    return { orders: pawns.map((pawn) => chosen[pawn].order), memory: null };
  },
};

function optionsOf(world: FirefightWorld, pawn: Entity, random: Random): Option[] {
  const tiles = shuffled(random, destinations(world, pawn)).slice(0, WEIGHTS.mostMoves);
  const moves = tiles.map((tile) => moveOption(world, pawn, tile));
  return [...fireOptions(world, pawn), holdOption(world, pawn), ...moves];
}
