// The position as one player sees it. The enemy's orders and recruit queues are no part of it.
import {
  areAllies,
  type Battlefield,
  currentTurn,
  type Entity,
  NOBODY,
  type Random,
  siteTurnsLeft,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { type AlliedStack, alliedStacks, isAlly } from "./allies.ts";
import { type BuildingKind, type Catalogue, catalogueOf, type UnitKind } from "./catalogue.ts";
import { type Squad, type Stack, squadsOf, stacksOf, strengthsAgainst } from "./forces.ts";
import { best, gap, type Point, sumOf } from "./maths.ts";
import type { Profile } from "./profile.ts";
import { type Place, placeOf } from "./routes.ts";
import { recollect, type Sighting } from "./sightings.ts";
import { WEIGHTS } from "./weights.ts";

export interface Holding extends Place {
  readonly kind: BuildingKind;
  readonly owner: number;
  readonly hp: number;
  /** The turns until it is more than a site. */
  readonly readyIn: number;
  readonly isHq: boolean;
}

export interface Seat {
  readonly world: Battlefield;
  readonly player: number;
  readonly profile: Profile;
  readonly random: Random;
}

export interface Survey extends Seat {
  readonly catalogue: Catalogue;
  readonly turn: number;
  readonly turnsLeft: number;
  readonly home: Holding;
  /** The nearest enemy's HQ. */
  readonly enemyHome: Place;
  readonly income: number;
  readonly units: readonly Entity[];
  /** What each kind of own unit is worth against the enemy's army, by unit row. */
  readonly strengths: readonly number[];
  /** Those that it sees, strongest first, and then those that it remembers. */
  readonly enemyStacks: readonly Stack[];
  readonly enemySquads: readonly Squad[];
  readonly buildings: readonly Holding[];
  readonly ownBuildings: readonly Holding[];
  readonly enemyBuildings: readonly Holding[];
  readonly allyBuildings: readonly Holding[];
  readonly allyStacks: readonly AlliedStack[];
  readonly sightings: Sighting[];
}

/** `null` for a player without an HQ, who has nothing left to play for. */
export function surveyPosition(seat: Seat, known: readonly Sighting[]): Survey | null {
  const { world, player, profile, random } = seat;
  const { Owner, Position } = world.components;
  const isEnemy = (owner: number): boolean => owner !== NOBODY && !areAllies(world, player, owner);
  const catalogue = catalogueOf(world);
  const buildings = world.buildings().map((building) => holdingOf(world, catalogue, building));
  const ownBuildings = buildings.filter(({ owner }) => owner === player);
  const enemyBuildings = buildings.filter(({ owner }) => isEnemy(owner));
  const home = ownBuildings.find(({ isHq }) => isHq);
  if (!home) return null;

  const units = world.units().filter((unit) => Owner.player[unit] === player);
  const foes = world.units().filter((unit) => isEnemy(Owner.player[unit]));
  const strengths = strengthsAgainst(world, units);
  const seen = stacksOf(world, foes, strengths);
  const scouts = known.length > 0 ? units.map((unit) => placeOf(world, Position.tile[unit])) : [];
  const { ghosts, sightings } = recollect(world, { seen, known, scouts, strengths });
  const enemyStacks = [...seen, ...ghosts];
  const enemyHq = best(enemyBuildings, (it) => (it.isHq ? -gap(it, home) : -Infinity));
  const turn = currentTurn(world);
  const ownStrengths = strengthsAgainst(world, foes);
  return {
    world,
    catalogue,
    player,
    profile,
    random,
    turn,
    turnsLeft: world.rules.turnLimit - turn,
    home,
    enemyHome: enemyHq ?? enemyBuildings[0] ?? enemyStacks[0] ?? home,
    income: sumOf(ownBuildings, ({ kind }) => kind.income),
    units,
    strengths: ownStrengths,
    enemyStacks,
    enemySquads: squadsOf(enemyStacks),
    buildings,
    ownBuildings,
    enemyBuildings,
    allyBuildings: buildings.filter(({ owner }) => isAlly(world, player, owner)),
    allyStacks: alliedStacks(world, player, ownStrengths),
    sightings,
  };
}

export function goldOf({ world, player }: Survey): number {
  return world.state.players[player].gold;
}

/** In the last turns, land is all that gold can still buy. */
export function isEnding({ turnsLeft }: Survey): boolean {
  return turnsLeft < WEIGHTS.lastTurns;
}

/** What the player's faction may recruit at a building of this kind. */
export function recruitsAt(
  { catalogue, player }: Survey,
  { row }: BuildingKind,
): readonly UnitKind[] {
  return catalogue.rosters[player].recruits[row];
}

/** What the player may recruit at any of their buildings. */
export function recruitable(survey: Survey): Set<UnitKind> {
  const yards = new Set(survey.ownBuildings.map(({ kind }) => kind));
  return new Set([...yards].flatMap((kind) => recruitsAt(survey, kind)));
}

/** The gentler levels leave buildings alone for a time, and the HQ for longer. */
export function mayAttack({ world, profile, turn }: Survey, { row }: BuildingKind): boolean {
  return turn >= (row === world.rules.hq ? profile.allOutFrom : profile.firstAttack);
}

/** 0 at the player's HQ, 0.5 half way, and 1 at the enemy's. */
export function depthOf({ home, enemyHome }: Survey, place: Point): number {
  const out = gap(home, place);
  return out / Math.max(1, out + gap(enemyHome, place));
}

/** `Infinity` if there is none. */
export function gapToNearest(places: readonly Point[], from: Point): number {
  let least = Infinity;
  for (const place of places) least = Math.min(least, gap(place, from));
  return least;
}

function holdingOf(world: Battlefield, catalogue: Catalogue, building: Entity): Holding {
  const { Position, Owner, Building, Health } = world.components;
  const kind = catalogue.buildings[Building.type[building]];
  const { tile, x, y } = placeOf(world, Position.tile[building]);
  return {
    tile,
    x,
    y,
    kind,
    owner: Owner.player[building],
    hp: Health.hp[building] / THOUSANDTHS,
    readyIn: siteTurnsLeft(world, building),
    isHq: kind.row === world.rules.hq,
  };
}
