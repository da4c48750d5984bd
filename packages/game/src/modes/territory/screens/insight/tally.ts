import { type Battlefield, upkeepCosts } from "@salient/ecs-core";
import { standings } from "../../describe.ts";
import { isHidden } from "../command/sides.ts";

/** How one side stands. */
export interface Tally {
  readonly land: number;
  /** Before upkeep. */
  readonly income: number;
  readonly upkeep: number;
  readonly army: number;
  readonly gold: number;
  /** Under fog, its gold is unknown, and its army and upkeep are those of the units in sight. */
  readonly isHidden: boolean;
  readonly isOut: boolean;
}

export function talliesOf(world: Battlefield): Tally[] {
  const upkeep = upkeepCosts(world);
  return standings(world).map(({ territory, income, army }, side) => {
    const { gold, isOut } = world.state.players[side];
    return {
      land: territory,
      income,
      upkeep: upkeep[side],
      army,
      gold,
      isOut,
      isHidden: isHidden(world, side),
    };
  });
}
