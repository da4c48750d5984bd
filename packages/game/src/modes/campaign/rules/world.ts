import {
  type Cell,
  Damage,
  type Entity,
  Health,
  Owner,
  Position,
  type Query,
  Speed,
  type Tile,
  type World,
} from "@salient/ecs-core";
import { pieceAt, type WithId } from "@salient/runtime/kit";
import type { CampaignOrder, CharacterClass, Level, Setup, Tables } from "../schema.ts";

export const PLAYER = 0;
export const COMPUTER = 1;

/** Health, attack (`Damage.amount`) and defence are in thousandths. */
export const COMPONENTS = {
  Position,
  Health,
  Damage,
  Speed,
  Owner,
  /** `kind` is a row of the classes table. */
  Character: { kind: Uint8Array, rank: Uint8Array, defence: Int32Array },
} as const;

/** What a level-up changes. All but the rank are in thousandths. */
export type Figures = {
  readonly rank: number;
  readonly attack: number;
  readonly defence: number;
  readonly health: number;
};

export type Promotion = {
  readonly id: number;
  readonly class: string;
  readonly before: Figures;
  readonly after: Figures;
};

export type State = {
  /** Counts from 1. */
  level: number;
  toMove: number;
  /** In thousandths. */
  scores: number[];
  /** This turn's order, until the systems have carried it out. */
  intent: CampaignOrder | null;
};

export type CampaignEvent =
  | { readonly type: "moved"; readonly id: number; readonly from: Cell; readonly to: Cell }
  | {
      readonly type: "attacked";
      readonly id: number;
      readonly class: string;
      readonly target: number;
      readonly from: Cell;
      readonly at: Cell;
      /** Both in thousandths. */
      readonly damage: number;
      readonly healthLeft: number;
    }
  | { readonly type: "fell"; readonly id: number; readonly at: Cell }
  | {
      readonly type: "level-won";
      readonly level: number;
      readonly promotions: readonly Promotion[];
    };

export interface CampaignWorld extends World<typeof COMPONENTS, State, CampaignEvent> {
  readonly tables: Tables;
  readonly classes: readonly WithId<CharacterClass>[];
  /** In the order that they are played. */
  readonly levels: readonly WithId<Level>[];
  readonly characters: Query;
}

export interface CampaignTypes {
  readonly tables: Tables;
  readonly setup: Setup;
  readonly order: CampaignOrder;
  readonly world: CampaignWorld;
}

export function characterAt(world: CampaignWorld, tile: Tile): Entity {
  return pieceAt(world, world.characters(), tile);
}

export function sideOf(world: CampaignWorld, side: number): Entity[] {
  const { player } = world.components.Owner;
  return world.characters().filter((character) => player[character] === side);
}

export function classOf(world: CampaignWorld, character: Entity): WithId<CharacterClass> {
  return world.classes[world.components.Character.kind[character]];
}

export function figuresOf(world: CampaignWorld, character: Entity): Figures {
  const { Character, Damage, Health } = world.components;
  return {
    rank: Character.rank[character],
    attack: Damage.amount[character],
    defence: Character.defence[character],
    health: Health.hp[character],
  };
}

export function setFigures(world: CampaignWorld, character: Entity, figures: Figures): void {
  const { Character, Damage, Health } = world.components;
  Character.rank[character] = figures.rank;
  Damage.amount[character] = figures.attack;
  Character.defence[character] = figures.defence;
  Health.hp[character] = figures.health;
}
