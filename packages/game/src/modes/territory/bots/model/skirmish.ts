// The combat model: the rules of a fight, played on a few groups in place of the whole world.
// A turn of it takes microseconds on any map, so the bots can try many before they choose.
import type { Aura } from "../catalogue.ts";
import type { Point } from "../maths.ts";
import { WEIGHTS } from "../profile.ts";
import { manoeuvre } from "./manoeuvre.ts";
import {
  type Fort,
  fortAt,
  type Ground,
  type Group,
  reachAt,
  Side,
  shelterAt,
  terrainRow,
} from "./pieces.ts";

/** Less than the thousandth in which the rules count. */
const NOTHING = 1e-4;

export class Skirmish {
  readonly ground: Ground;
  readonly own: readonly Group[];
  readonly enemy: readonly Group[];
  forts: readonly Fort[];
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
    let total = 0;
    for (let turn = 0, weight = 1; turn < turns && !this.#isStill; turn++, weight *= discount) {
      this.#gain = 0;
      this.#isStill = true;
      this.#move();
      this.#spreadAuras();
      this.#fight();
      this.#tendForts();
      total += this.#gain * weight;
    }
    return total;
  }

  #reset(): void {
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
    for (const group of this.#groups) {
      if (group.side !== side || !aura.covers[group.kind.row]) continue;
      if (Math.abs(group.x - from.x) + Math.abs(group.y - from.y) > aura.radius) continue;
      group.boost = Math.max(group.boost, 1 + (aura.damage - 1) * presence);
      group.heal = Math.max(group.heal, aura.heal * presence);
    }
  }

  #fight(): void {
    const { own, enemy } = this;
    this.#weigh(own);
    this.#weigh(enemy);
    for (const group of own) if (group.count > 0) this.#fire(group, enemy);
    for (const group of enemy) if (group.count > 0) this.#fire(group, own);
    for (const group of this.#groups) if (group.count > 0) this.#suffer(group);
  }

  /** A crowd too large for its tile counts as the tiles that it would fill. */
  #weigh(groups: readonly Group[]): void {
    const { spreadsByUnits, stackLimit } = this.ground.catalogue;
    for (const group of groups) {
      if (group.count === 0) continue;
      let heads = group.count;
      for (const other of groups) {
        if (other.x !== group.x || other.y !== group.y || other === group) continue;
        if (!other.leader && !group.leader) heads += other.count;
      }
      const room = group.shelter ? group.shelter.kind.type.capacity : stackLimit;
      group.share = group.count / heads;
      group.weight = spreadsByUnits
        ? group.count
        : group.share * Math.max(group.tiles, Math.ceil(heads / room));
      group.plainFire = 0;
      group.piercingFire = 0;
    }
  }

  #fire(group: Group, foes: readonly Group[]): void {
    const { kind, x, y } = group;
    const reach = group.reach + (group.hasMoved ? 0 : kind.dugInRange);
    const targets = this.#targets;
    let found = 0;
    let weights = 0;
    for (const foe of foes) {
      const away = Math.abs(foe.x - x) + Math.abs(foe.y - y);
      if (away > reach || away < kind.minRange || foe.count === 0) continue;
      if (kind.damageTo[foe.kind.row] === 0) continue;
      targets[found++] = foe;
      weights += foe.weight;
    }
    const fort = this.#siegeOf(group, reach, found > 0);
    const shooters = group.count * group.boost;
    group.besieges = fort;
    if (fort) {
      if (kind.pierces) fort.piercingFire += shooters * kind.siegeDamage;
      else fort.plainFire += shooters * kind.siegeDamage;
      return;
    }
    for (let at = 0; at < found; at++) {
      const foe = targets[at];
      const fire = (shooters * kind.damageTo[foe.kind.row] * foe.weight) / weights;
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

  #suffer(group: Group): void {
    const { kind, shelter } = group;
    const { catalogue } = this.ground;
    let harm = group.piercingFire;
    if (group.plainFire > 0) {
      const row = terrainRow(this.ground, group.x, group.y);
      const tiles = Math.max(group.share * group.tiles, group.count / catalogue.stackLimit);
      const defence =
        catalogue.terrain[row].defence * tiles +
        (shelter ? shelter.kind.defence * group.share : 0) +
        (group.hasMoved ? 0 : catalogue.entrench * group.count);
      harm += Math.max(0, group.plainFire * kind.exposure[row] - defence);
    }
    group.wasHurt = harm > 0;
    if (harm === 0 && group.heal === 0) return;

    const { hp, count } = group;
    group.hp = Math.max(0, hp - harm);
    if (group.hp < NOTHING) group.count = 0;
    else if (catalogue.killsWeakestFirst)
      group.count = Math.min(count, Math.ceil(group.hp / kind.hp - NOTHING));
    // Where the weakest fall first, only one unit of a stack is wounded at a time.
    const patients = catalogue.killsWeakestFirst ? 1 : group.count;
    group.hp = Math.min(group.count * kind.hp, group.hp + group.heal * patients);
    if (group.hp === hp) return;
    const wounds = ((hp - group.hp) / kind.hp) * WEIGHTS.woundShare;
    const deaths = (count - group.count) * (1 - WEIGHTS.woundShare);
    this.#book(group.side, (wounds + deaths) * kind.price);
  }

  #tendForts(): void {
    for (const fort of this.forts) {
      if (fort.hp <= 0) continue;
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
    fort.heldTurns += group.share;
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
