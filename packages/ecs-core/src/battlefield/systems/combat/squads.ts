import { perWorld } from "../../../world/per-world.ts";
import { type Entity, FIRST_PIECE, NO_ENTITY } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { hasMoved, UNIT_ARCHETYPE } from "../../piece-index.ts";
import { listPositions, type Positions } from "../../positions.ts";
import { boostDamage } from "./auras.ts";

/** So that a tile of a thousand unlike units is not searched a thousand times. */
const MAX_SEARCHED = 8;

/**
 * One combat's units, grouped from their components: a squad is those on one tile that have the
 * same type, damage and reach. Squads are numbered position by position, and so player by player.
 * The arrays are reused, and hold until the next combat.
 */
export class Squads {
  readonly positions: Positions;
  count = 0;
  /** A position's squads run from `first[position]` up to `first[position + 1]`. */
  readonly first: Int32Array;
  /** By position: a bit for each class on it. */
  readonly classes: Uint16Array;
  /** By position: one of its units, from which `nextUnit` leads to the others. */
  readonly firstUnit: Int32Array;
  readonly positionOfTile: Int32Array;

  // By squad.
  position = new Int32Array(0);
  type = new Uint8Array(0);
  /** With the aura that covers it. */
  damage = new Float64Array(0);
  reach = new Int16Array(0);
  /** How many of its units live. */
  size = new Int32Array(0);
  /** How many fire on units: all but the besiegers. */
  shooters = new Int32Array(0);
  /** 1 once it has been found to have any. */
  hasTargets = new Uint8Array(0);

  // By row.
  squadOf = new Int32Array(0);
  nextUnit = new Int32Array(0);

  readonly #world: Battlefield;

  constructor(world: Battlefield) {
    const tiles = world.ground.moveCost.length;
    this.#world = world;
    this.positions = listPositions(world);
    this.first = new Int32Array(tiles + 1);
    this.classes = new Uint16Array(tiles);
    this.firstUnit = new Int32Array(tiles);
    this.positionOfTile = new Int32Array(tiles);
  }

  form(): this {
    const { count } = listPositions(this.#world);
    this.#reserve(this.#world.registry.attached.length);
    this.#chainUnits();
    this.count = 0;
    for (let position = 0; position < count; position++) {
      this.#formAt(position);
      this.first[position + 1] = this.count;
    }
    return this;
  }

  #chainUnits(): void {
    const { positions, positionOfTile, firstUnit, nextUnit } = this;
    const { size, identity } = this.#world.registry;
    const { archetype } = identity;
    const { tile } = this.#world.components.Position;
    for (let position = 0; position < positions.count; position++) {
      positionOfTile[positions.tile[position]] = position;
      firstUnit[position] = NO_ENTITY;
    }
    for (let unit = size - 1; unit >= FIRST_PIECE; unit--) {
      if (archetype[unit] !== UNIT_ARCHETYPE) continue;
      const position = positionOfTile[tile[unit]];
      nextUnit[unit] = firstUnit[position];
      firstUnit[position] = unit;
    }
  }

  #formAt(position: number): void {
    const { components, traits, index } = this.#world;
    const { Unit, Damage } = components;
    const bonus = index.rangeBonus[this.positions.tile[position]];
    const first = this.count;
    let classes = 0;
    for (let unit = this.firstUnit[position]; unit !== NO_ENTITY; unit = this.nextUnit[unit]) {
      const type = Unit.type[unit];
      const { dugInRange, class: unitClass } = traits.units[type];
      const damage = Damage.amount[unit];
      let reach = Damage.range[unit] + bonus;
      if (dugInRange > 0 && !hasMoved(index, unit)) reach += dugInRange;
      let squad = Math.max(first, this.count - MAX_SEARCHED);
      while (
        squad < this.count &&
        !(this.type[squad] === type && this.damage[squad] === damage && this.reach[squad] === reach)
      ) {
        squad++;
      }
      if (squad === this.count) this.#add(position, type, damage, reach);
      this.size[squad]++;
      this.shooters[squad]++;
      this.squadOf[unit] = squad;
      classes |= 1 << unitClass;
    }
    this.classes[position] = classes;
  }

  #add(position: number, type: number, damage: number, reach: number): void {
    const squad = this.count++;
    this.position[squad] = position;
    this.type[squad] = type;
    this.damage[squad] = damage;
    this.reach[squad] = reach;
    this.size[squad] = 0;
    this.shooters[squad] = 0;
    this.hasTargets[squad] = 0;
  }

  #reserve(rows: number): void {
    if (rows <= this.squadOf.length) return;
    this.position = new Int32Array(rows);
    this.type = new Uint8Array(rows);
    this.damage = new Float64Array(rows);
    this.reach = new Int16Array(rows);
    this.size = new Int32Array(rows);
    this.shooters = new Int32Array(rows);
    this.hasTargets = new Uint8Array(rows);
    this.squadOf = new Int32Array(rows);
    this.nextUnit = new Int32Array(rows);
  }
}

const squadsOf = perWorld((world: Battlefield) => new Squads(world));

export function formSquads(world: Battlefield, besiegers: readonly Entity[]): Squads {
  const squads = squadsOf(world).form();
  for (const unit of besiegers) squads.shooters[squads.squadOf[unit]]--;
  boostDamage(world, squads);
  return squads;
}

/** Each unit's damage with the aura that covers it where it stands. It changes no state. */
export function boostedDamage(world: Battlefield): (unit: Entity) => number {
  const { damage, squadOf } = formSquads(world, []);
  const [damages, squads] = [damage.slice(), squadOf.slice()];
  return (unit) => damages[squads[unit]];
}
