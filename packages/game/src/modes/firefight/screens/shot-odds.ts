import { entityById } from "@salient/ecs-core";
import type { PawnView } from "../describe.ts";
import { hitChances } from "../rules/odds.ts";
import type { FirefightWorld } from "../rules/world.ts";

/** Below this, the figure on the board is warning enough. */
const RISKY = 0.1;

export interface ShotOdds {
  /** The chance of hitting the likeliest enemy. */
  readonly enemy: number;
  readonly risksFriend: boolean;
}

/** What a pawn's planned shot may do, or `null` if it plans none. */
export function oddsOf(world: FirefightWorld, { id, team, plan }: PawnView): ShotOdds | null {
  if (plan?.order !== "fire") return null;
  const chances = [...hitChances(world, entityById(world, id), plan.at)];
  const likeliest = (isFriend: boolean): number => {
    const side = chances.filter(
      ([hit]) => (world.components.Owner.player[hit] === team) === isFriend,
    );
    return Math.max(0, ...side.map(([, chance]) => chance));
  };
  return { enemy: likeliest(false), risksFriend: likeliest(true) >= RISKY };
}
