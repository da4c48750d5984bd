import type { Battlefield } from "@salient/ecs-core";
import { standings } from "../../describe.ts";

/** How one side stands. */
export interface Tally {
  readonly land: number;
  readonly income: number;
  readonly army: number;
  readonly gold: number;
  readonly isOut: boolean;
}

export function talliesOf(world: Battlefield): Tally[] {
  return standings(world).map(({ territory, income, army }, side) => {
    const { gold, isOut } = world.state.players[side];
    return { land: territory, income, army, gold, isOut };
  });
}
