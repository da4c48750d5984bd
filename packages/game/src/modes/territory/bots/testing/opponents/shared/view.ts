// All that an opponent knows of a turn, which it reads from `describe` and the tables alone.
import type { BattleOrder, BattleRules, Bot, BotTurn, Traits } from "@salient/ecs-core";
import type { TerritoryTypes } from "../../../../types.ts";
import { type Figures, figuresOf, type Kind, type Structure, sum, THOUSAND } from "./figures.ts";
import { type Cell, Ground } from "./ground.ts";

type DescribedPiece = { type: string; owner: number | null; at: Cell; hp: number };
type Batch = { type: string; count: number };
type Described = {
  map: string[];
  players: { gold: number; territory: number; nextStrikeTurn: number }[];
  buildings: (DescribedPiece & { siteTurns?: number; waiting?: Batch[] })[];
  units: (DescribedPiece & { id?: number; task?: string; goal?: Cell | null })[];
};

export interface Unit {
  readonly id: number;
  readonly kind: Kind;
  readonly tile: number;
  readonly hp: number;
  readonly task: string;
  readonly goal: number | null;
}

export interface Building {
  readonly type: Structure;
  readonly side: "mine" | "theirs" | "neutral";
  readonly tile: number;
  readonly hp: number;
  readonly isSite: boolean;
  readonly waiting: Kind[];
}

export interface View extends Figures {
  readonly turn: number;
  readonly rules: BattleRules;
  readonly traits: Traits;
  readonly ground: Ground;
  readonly mine: readonly Unit[];
  readonly theirs: readonly Unit[];
  readonly buildings: Building[];
  readonly buildingAt: Map<number, Building>;
  readonly home: number;
  readonly enemyHome: number;
  readonly income: number;
  readonly canStrike: boolean;
  /** By tile: the damage that the enemy could put on a soldier there, after one more step. */
  readonly danger: Float32Array;
  /** What this turn's orders have left. */
  gold: number;
  readonly orders: BattleOrder[];
  readonly memory: Memory;
}

export type Memory = {
  /** The ids of the builders, and of a party that is out on its own. */
  builders: number[];
  party: number[];
  /** The types to recruit, each as often as its share. */
  mix: string[];
};

export function opponent(play: (view: View) => void): Bot<TerritoryTypes> {
  return {
    decide(turn) {
      const view = viewOf(turn);
      play(view);
      return { orders: view.orders, memory: view.memory };
    },
  };
}

export function worth(units: readonly Unit[]): number {
  return sum(units, ({ kind }) => kind.cost);
}

export function owned(view: View, type: Structure): Building[] {
  return view.buildings.filter((building) => building.side === "mine" && building.type === type);
}

/** What the terrain and a finished building add to the range of whoever stands on a tile. */
export function rangeBonus(view: View, tile: number): number {
  return view.ground.terrain[tile].rangeBonus + (shelter(view, tile)?.rangeBonus ?? 0);
}

export function defence(view: View, tile: number): number {
  return (view.ground.terrain[tile].defence + (shelter(view, tile)?.defence ?? 0)) / THOUSAND;
}

export function groupBy<Item, Key>(items: readonly Item[], key: (item: Item) => Key): Item[][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const name = key(item);
    if (!groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return [...groups.values()];
}

function shelter({ buildingAt }: View, tile: number): Structure | undefined {
  const building = buildingAt.get(tile);
  return building?.isSite ? undefined : building?.type;
}

// Distances are worth keeping from turn to turn. They depend on the map and the rules alone.
let kept: { key: string; rules: BattleRules; ground: Ground; figures: Figures } | undefined;

function viewOf({ mode, world, player, memory }: BotTurn<TerritoryTypes>): View {
  const { rules, traits } = world;
  const turn = world.turnsPlayed + 1;
  const seen = mode.describe(world, player) as Described;
  const key = seen.map.join("\n");
  if (kept?.key !== key || kept.rules !== rules) {
    kept = { key, rules, ground: new Ground(seen.map, world), figures: figuresOf(world) };
  }
  const { ground, figures } = kept;
  const kindOf = (id: string): Kind => figures.kinds.find((kind) => kind.id === id) as Kind;
  const unitsOf = (isMine: boolean): Unit[] =>
    seen.units
      .filter(({ owner }) => (owner === player) === isMine)
      .map(({ id = -1, type, at, hp, task = "idle", goal }) => ({
        id,
        kind: kindOf(type),
        tile: ground.tile(at),
        hp,
        task,
        goal: goal ? ground.tile(goal) : null,
      }));
  const buildings = seen.buildings.map(
    ({ type, owner, at, hp, siteTurns, waiting = [] }): Building => ({
      type: figures.structures.find(({ id }) => id === type) as Structure,
      side: owner === player ? "mine" : owner === null ? "neutral" : "theirs",
      tile: ground.tile(at),
      hp,
      isSite: siteTurns !== undefined,
      waiting: waiting.flatMap((batch) => Array<Kind>(batch.count).fill(kindOf(batch.type))),
    }),
  );
  const headquarters = buildings.filter(({ type }) => type === figures.structures[rules.hq]);
  const homeOf = (side: Building["side"]): number =>
    headquarters.find((building) => building.side === side)?.tile ?? 0;
  const view: View = {
    ...figures,
    turn,
    rules,
    traits,
    ground,
    mine: unitsOf(true),
    theirs: unitsOf(false),
    buildings,
    buildingAt: new Map(buildings.map((building) => [building.tile, building])),
    home: homeOf("mine"),
    enemyHome: homeOf("theirs"),
    income: sum(buildings, ({ side, type }) =>
      side === "mine" ? type.income / type.incomeEvery : 0,
    ),
    canStrike: traits.airStrikes && turn >= seen.players[player].nextStrikeTurn,
    danger: new Float32Array(ground.terrain.length),
    gold: seen.players[player].gold,
    orders: [],
    memory: { builders: [], party: [], mix: [], ...(memory as Memory | null) },
  };
  for (const stack of groupBy(view.theirs, ({ tile, kind }) => `${tile} ${kind.id}`)) {
    const [{ tile, kind }] = stack;
    const reach = kind.range + Math.max(kind.movement, kind.dugInRange) + rangeBonus(view, tile);
    const damage = kind.damage[view.soldier.class] * stack.length;
    for (const near of ground.around(tile, reach)) view.danger[near] += damage;
  }
  return view;
}
