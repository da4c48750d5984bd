// The combat model: the rules of a fight, played on a few groups in place of the whole world.
// A turn of it takes microseconds on any map, so the bots can try many before they choose.
import type { Aura } from "../catalogue.ts";
import type { Point } from "../maths.ts";
import { WEIGHTS } from "../weights.ts";
import { manoeuvre } from "./manoeuvre.ts";
import {
  type Fort,
  fortAt,
  type Ground,
  type Group,
  reachAt,
  SCREEN_DEPTH,
  Side,
  shelterAt,
  terrainRow,
} from "./pieces.ts";

/** Less than the thousandth in which the rules count. */
const NOTHING = 1e-4;

const hasAura = ({ kind }: Group | Fort): boolean => kind.aura !== null;

export class Skirmish {
  readonly ground: Ground;
  readonly own: readonly Group[];
  readonly enemy: readonly Group[];
  forts: readonly Fort[];
  /** By side: the gold that its units lost in the latest play. */
  readonly losses = [0, 0];
  readonly #groups: readonly Group[];
  readonly #targets: Group[] = [];
  #gain = 0;
  #isStill = false;

  constructor(
    ground: Ground,
    own: readonly Group[],
    enemy: readonly Group[],
    forts: readonly Fort[],
  ) {
    this.ground = ground;
    this.own = own;
    this.enemy = enemy;
    this.forts = forts;
    this.#groups = [...own, ...enemy];
  }

  /** Plays from the start. Returns the gold that the enemy lost, less the own side's. */
  play(turns: number, discount = 1): number {
    this.#reset();
    const hasAuras = this.#groups.some(hasAura) || this.forts.some(hasAura);
    let total = 0;
    for (let turn = 0, weight = 1; turn < turns && !this.#isStill; turn++, weight *= discount) {
      this.#gain = 0;
      this.#isStill = true;
      this.#move();
      if (hasAuras) this.#spreadAuras();
      this.#fight();
      this.#tendForts();
      total += this.#gain * weight;
    }
    return total;
  }

  #reset(): void {
    this.losses.fill(0);
    this.#isStill = false;
    for (const fort of this.forts) {
      fort.side = fort.startSide;
      fort.hp = fort.start.hp;
      fort.readyIn = fort.start.readyIn;
      fort.heldTurns = 0;
    }
    for (const group of this.#groups) {
      const { start } = group;
      group.x = start.x;
      group.y = start.y;
      group.count = start.count;
      group.hp = start.hp;
      group.saved = 0;
      group.wasHurt = false;
      group.boost = 1;
      group.heal = 0;
      group.prey = null;
      this.#settle(group);
    }
  }

  #settle(group: Group): void {
    group.shelter = group.leader ? null : shelterAt(this.forts, group.side, group.x, group.y);
    group.reach = reachAt(this.ground, group, group.shelter, group.x, group.y);
  }

  #move(): void {
    const { own, enemy } = this;
    for (const group of own) if (group.count > 0) manoeuvre(this, group, own, enemy);
    for (const group of enemy) if (group.count > 0) manoeuvre(this, group, enemy, own);
    for (const group of this.#groups) {
      if (group.count === 0) continue;
      if (group.aimX !== group.x || group.aimY !== group.y) this.#isStill = false;
      group.hasMoved = group.nextX !== group.x || group.nextY !== group.y;
      if (!group.hasMoved) continue;
      group.x = group.nextX;
      group.y = group.nextY;
      this.#settle(group);
    }
  }

  #spreadAuras(): void {
    for (const group of this.#groups) {
      group.boost = 1;
      group.heal = 0;
    }
    for (const group of this.#groups) {
      const { aura } = group.kind;
      if (aura && group.count > 0) this.#cover(aura, group, group.side, Math.min(1, group.count));
    }
    for (const fort of this.forts) {
      const { aura } = fort.kind;
      if (aura && fort.hp > 0 && fort.readyIn <= 0) this.#cover(aura, fort, fort.side, 1);
    }
  }

  #cover(aura: Aura, from: Point, side: Side, presence: number): void {
    if (side === Side.neutral) return;
    for (const group of side === Side.own ? this.own : this.enemy) {
      if (!aura.covers[group.row]) continue;
      if (Math.abs(group.x - from.x) + Math.abs(group.y - from.y) > aura.radius) continue;
      group.boost = Math.max(group.boost, 1 + (aura.damage - 1) * presence);
      group.heal = Math.max(group.heal, aura.heal * presence);
    }
  }

  #fight(): void {
    const { own, enemy } = this;
    const { spreadsByUnits } = this.ground.catalogue;
    for (const group of this.#groups) {
      if (group.count === 0) continue;
      group.weight = spreadsByUnits ? group.count : this.#tilesOf(group);
    }
    for (const group of own) if (group.count > 0) this.#fire(group, enemy);
    for (const group of enemy) if (group.count > 0) this.#fire(group, own);
    for (const group of this.#groups) if (group.plainFire > 0) this.#absorb(group);
    for (const group of this.#groups) if (group.count > 0) this.#suffer(group);
  }

  /** The units on the group's tile, its own included. */
  #headsWith(group: Group): number {
    if (group.leader) return group.count;
    let heads = 0;
    for (const other of group.side === Side.own ? this.own : this.enemy) {
      if (other.x === group.x && other.y === group.y && !other.leader) heads += other.count;
    }
    return heads;
  }

  /** The group's part of the tiles that it stands on, or that its crowd would fill. */
  #tilesOf(group: Group): number {
    if (group.leader) return Math.min(group.count, group.tiles);
    const heads = this.#headsWith(group);
    const room = group.shelter?.kind.type.capacity ?? this.ground.catalogue.stackLimit;
    return (group.count / heads) * Math.max(group.tiles, Math.ceil(heads / room));
  }

  #fire(group: Group, foes: readonly Group[]): void {
    const { kind, x, y } = group;
    const { damageTo, minRange } = kind;
    const reach = group.reach + (group.hasMoved ? 0 : kind.dugInRange);
    const targets = this.#targets;
    group.prey = null;
    let found = 0;
    let weights = 0;
    let least = Infinity;
    for (const foe of foes) {
      if (foe.count === 0 || damageTo[foe.row] === 0) continue;
      const away = Math.abs(foe.x - x) + Math.abs(foe.y - y);
      if (away < minRange) continue;
      if (away + (foe.isScreen ? SCREEN_DEPTH : 0) < least) {
        least = away + (foe.isScreen ? SCREEN_DEPTH : 0);
        group.prey = foe;
      }
      if (away > reach) continue;
      targets[found++] = foe;
      weights += foe.weight;
    }
    const fort = this.#siegeOf(group, reach, found > 0);
    // Only so many fit on the near side of a target, which holds back a crowd with a short reach.
    const frontage = this.ground.catalogue.stackLimit * (2 * reach || 1);
    const shooters = Math.min(group.count, frontage) * group.boost;
    group.besieges = fort;
    if (fort) {
      if (kind.pierces) fort.piercingFire += shooters * kind.siegeDamage;
      else fort.plainFire += shooters * kind.siegeDamage;
      return;
    }
    for (let at = 0; at < found; at++) {
      const foe = targets[at];
      const fire = (shooters * damageTo[foe.row] * foe.weight) / weights;
      if (kind.pierces) foe.piercingFire += fire;
      else foe.plainFire += fire;
    }
  }

  /** The building that the group fires on: the one that it attacks, or any if it has no other work. */
  #siegeOf(group: Group, reach: number, hasTargets: boolean): Fort | null {
    const { stance, kind } = group;
    if (kind.siegeDamage === 0 || stance.is === "move" || stance.is === "advance") return null;
    const isOrdered = stance.is === "attack";
    const isDistracted = !isOrdered || (this.ground.catalogue.returnsFire && group.wasHurt);
    if (hasTargets && isDistracted) return null;
    let nearest: Fort | null = null;
    let least = reach + 1;
    for (const fort of this.forts) {
      if (fort.side !== 1 - group.side || fort.hp <= 0) continue;
      const away = Math.abs(fort.x - group.x) + Math.abs(fort.y - group.y);
      if (away > reach || away < kind.minRange) continue;
      if (isOrdered && fort.x === stance.x && fort.y === stance.y) return fort;
      if (away >= least) continue;
      nearest = fort;
      least = away;
    }
    return nearest;
  }

  /** Takes off the plain fire what the group's ground and shelter stop. */
  #absorb(group: Group): void {
    const { shelter } = group;
    const { terrain, entrench, spreadsByUnits } = this.ground.catalogue;
    const row = terrainRow(this.ground, group.x, group.y);
    let defence = group.hasMoved ? 0 : entrench * group.count;
    if (terrain[row].defence > 0)
      defence += terrain[row].defence * (spreadsByUnits ? this.#tilesOf(group) : group.weight);
    if (shelter) defence += (shelter.kind.defence * group.count) / this.#headsWith(group);
    group.plainFire = Math.max(0, group.plainFire * group.kind.exposure[row] - defence);
  }

  #suffer(group: Group): void {
    const { kind } = group;
    const { catalogue } = this.ground;
    // Decoys go forward in waves, and only the first can be hit.
    const exposed = group.leader ? group.tiles * kind.hp : Infinity;
    const harm = Math.min(exposed, group.plainFire + group.piercingFire);
    group.plainFire = 0;
    group.piercingFire = 0;
    group.wasHurt = harm > 0;
    if (harm === 0 && group.heal === 0) return;

    const { hp, count } = group;
    group.hp = Math.max(0, hp - harm);
    if (group.hp < NOTHING) group.count = 0;
    else if (catalogue.killsWeakestFirst || group.leader)
      group.count = Math.min(count, Math.ceil(group.hp / kind.hp - NOTHING));
    // Where the weakest fall first, only one unit of a stack is wounded at a time.
    const patients = catalogue.killsWeakestFirst ? 1 : group.count;
    group.hp = Math.min(group.count * kind.hp, group.hp + group.heal * patients);
    if (group.hp === hp) return;
    const wounds = ((hp - group.hp) / kind.hp) * WEIGHTS.woundShare;
    const deaths = (count - group.count) * (1 - WEIGHTS.woundShare);
    this.losses[group.side] += (wounds + deaths) * kind.price;
    this.#book(group.side, (wounds + deaths) * kind.price);
  }

  #tendForts(): void {
    for (const fort of this.forts) {
      const isQuiet = fort.plainFire === 0 && fort.piercingFire === 0 && fort.readyIn <= 0;
      if (fort.hp <= 0 || isQuiet) continue;
      const { kind } = fort;
      const defence = fort.readyIn > 0 ? 0 : kind.defence;
      const harm = Math.min(fort.hp, Math.max(0, fort.plainFire - defence) + fort.piercingFire);
      fort.plainFire = 0;
      fort.piercingFire = 0;
      fort.hp -= harm;
      const ruin = fort.hp <= 0 ? 1 - WEIGHTS.woundShare : 0;
      if (harm > 0)
        this.#book(fort.side, ((harm / kind.hp) * WEIGHTS.woundShare + ruin) * kind.worth);
      if (fort.hp <= 0 || --fort.readyIn === 0) this.#resettle();
    }
    for (const group of this.#groups) {
      if (group.stance.is === "move" && group.count > 0 && !group.shelter) this.#claim(group);
    }
  }

  #claim(group: Group): void {
    const fort = group.kind.captures ? fortAt(this.forts, group.x, group.y) : null;
    const turns = fort?.kind.type.captureTurns ?? null;
    if (!fort || turns === null || fort.side === group.side) return;
    this.#isStill = false;
    fort.heldTurns += group.count / this.#headsWith(group);
    if (fort.heldTurns < turns - NOTHING) return;
    this.#book(fort.side, fort.kind.worth);
    this.#book(group.side, -fort.kind.worth);
    fort.side = group.side;
    this.#resettle();
  }

  #resettle(): void {
    for (const group of this.#groups) this.#settle(group);
  }

  #book(loser: Side, gold: number): void {
    this.#isStill = false;
    if (loser !== Side.neutral) this.#gain += loser === Side.own ? -gold : gold;
  }
}
