// The tables in plain numbers, and the job that each row is best at.
import type { Battlefield, BuildingType } from "@salient/ecs-core";

export const THOUSAND = 1000;

export interface Kind {
  readonly id: string;
  readonly hp: number;
  readonly cost: number;
  readonly movement: number;
  readonly range: number;
  readonly minRange: number;
  readonly dugInRange: number;
  readonly class: number;
  /** Its damage to each class. */
  readonly damage: readonly number[];
  /** Its damage to a building. */
  readonly siege: number;
  readonly pierce: boolean;
  /** What its aura multiplies damage by. */
  readonly boost: number;
  readonly training: number;
  readonly builds: boolean;
  readonly captures: boolean;
}

export type Structure = BuildingType & {
  readonly costStep: number;
  readonly buildTurns: number;
  readonly strikeProof: boolean;
};

export interface Figures {
  readonly kinds: readonly Kind[];
  readonly structures: readonly Structure[];
  /** The cheapest unit that builds. */
  readonly soldier: Kind;
  /** The unit with the longest range on the move. */
  readonly tank: Kind;
  /** The unit that kills soldiers most cheaply from beyond their range. */
  readonly sniper: Kind;
  /** The unit with the longest range when dug in. */
  readonly gun: Kind;
  /** The unit with the strongest aura, or else the toughest of the fastest. */
  readonly leader: Kind;
  /** The cheapest building with an income. */
  readonly tower: Structure;
  readonly bunker: Structure;
  readonly barracks: Structure;
  /** Cover that can go anywhere. */
  readonly sandbags: Structure | undefined;
}

/** The first item with the highest score. An item that scores `-Infinity` is never picked. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let winner: Item | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const points = score(item);
    if (points > highest) [winner, highest] = [item, points];
  }
  return winner;
}

export function sum<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((total, item) => total + figure(item), 0);
}

export function figuresOf({ rules, traits }: Pick<Battlefield, "rules" | "traits">): Figures {
  const kinds = rules.units.map((type, row): Kind => {
    const own = traits.units[row];
    const damage = type.damage / THOUSAND;
    return {
      ...type,
      ...own,
      hp: type.hp / THOUSAND,
      damage: own.versus.map((multiplier) => (damage * multiplier) / THOUSAND),
      siege: (damage * own.versusBuilding) / THOUSAND,
      boost: (own.aura?.damage ?? THOUSAND) / THOUSAND,
    };
  });
  const structures = rules.buildings.map((type, row) => ({ ...type, ...traits.buildings[row] }));
  const earners = structures.filter(({ cost, income }) => cost !== null && income > 0);
  const unit = (score: (kind: Kind) => number): Kind => best(kinds, score) ?? kinds[0];
  const building = (score: (type: Structure) => number): Structure =>
    best(earners, score) ?? structures[0];
  const soldier = unit(({ builds, cost }) => (builds ? -cost : -Infinity));
  const tank = unit(({ range }) => range);
  return {
    kinds,
    structures,
    soldier,
    tank,
    sniper: unit(({ range, damage, cost }) => (range * damage[soldier.class]) / cost),
    gun: unit(({ range, dugInRange }) => range + dugInRange),
    leader: unit(({ boost, movement, hp }) => boost * THOUSAND + movement * hp ** 0.1),
    tower: building(({ cost }) => -Number(cost)),
    bunker: building(({ defence }) => defence),
    sandbags: structures.find(({ cost, spacing }) => cost !== null && spacing === 0),
    barracks: building(({ recruits }) => Number(recruits)),
  };
}
