// The position as one player sees it. The enemy's orders and recruit queues are no part of it.
import {
  type Battlefield,
  type BuildingType,
  buildingTypeOf,
  type Entity,
  NOBODY,
  type Tile,
} from "@salient/ecs-core";
import { type Force, squadsOf, stacksOf } from "./forces.ts";
import { Geography } from "./geography.ts";
import { type Profile, WEIGHTS } from "./profile.ts";
import { incomeOf, sumOf } from "./strength.ts";

export interface Holding {
  readonly building: Entity;
  readonly type: BuildingType;
  readonly tile: Tile;
  readonly owner: number;
  readonly isHq: boolean;
}

export interface Survey {
  readonly world: Battlefield;
  readonly player: number;
  readonly profile: Profile;
  readonly home: Tile;
  readonly land: Geography;
  readonly income: number;
  readonly units: readonly Entity[];
  readonly enemyStacks: readonly Force[];
  readonly enemySquads: readonly Force[];
  readonly ownBuildings: readonly Holding[];
  /** The enemies' and the neutral ones. */
  readonly otherBuildings: readonly Holding[];
}

/** `null` for a player without an HQ, who has nothing left to play for. */
export function surveyPosition(
  world: Battlefield,
  player: number,
  profile: Profile,
): Survey | null {
  const { Owner } = world.components;
  const holdings = world.buildings().map((building) => holdingOf(world, building));
  const ownBuildings = holdings.filter(({ owner }) => owner === player);
  const otherBuildings = holdings.filter(({ owner }) => owner !== player);
  const home = ownBuildings.find(({ isHq }) => isHq)?.tile;
  if (home === undefined) return null;

  const enemyHomes = otherBuildings.filter(({ isHq, owner }) => isHq && owner !== NOBODY);
  const enemyStacks = stacksOf(
    world,
    world.units().filter((unit) => Owner.player[unit] !== player),
  );
  return {
    world,
    player,
    profile,
    home,
    land: new Geography(
      world,
      home,
      enemyHomes.map(({ tile }) => tile),
    ),
    income: sumOf(ownBuildings, ({ type }) => incomeOf(type)),
    units: world.units().filter((unit) => Owner.player[unit] === player),
    enemyStacks,
    enemySquads: squadsOf(world, enemyStacks),
    ownBuildings,
    otherBuildings,
  };
}

export function goldOf({ world, player }: Survey): number {
  return world.state.players[player].gold;
}

/** Whether so many turns of saving would bring this much gold together. */
export function isInSight(survey: Survey, price: number, turns = WEIGHTS.savingTurns): boolean {
  return price <= goldOf(survey) + survey.income * turns;
}

function holdingOf(world: Battlefield, building: Entity): Holding {
  const { Position, Owner, Building } = world.components;
  return {
    building,
    type: buildingTypeOf(world, building),
    tile: Position.tile[building],
    owner: Owner.player[building],
    isHq: Building.type[building] === world.rules.hq,
  };
}
