import { armyValues, type Battlefield, incomeRates, territoryScores } from "@salient/ecs-core";

/** How one side stands. */
export interface Tally {
  readonly land: number;
  readonly income: number;
  readonly army: number;
  readonly gold: number;
  readonly isOut: boolean;
}

export function talliesOf(world: Battlefield): Tally[] {
  const [land, income, army] = [territoryScores(world), incomeRates(world), armyValues(world)];
  return world.state.players.map(({ gold, isOut }, side) => ({
    land: land[side],
    income: income[side],
    army: army[side],
    gold,
    isOut,
  }));
}
