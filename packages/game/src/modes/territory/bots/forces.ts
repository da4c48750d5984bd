// Units gathered into stacks and squads. It reads only what any player can see of them.
import { type Battlefield, defenceAt, type Entity, rangeBonusAt } from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { catalogueOf, type UnitKind } from "./catalogue.ts";
import { gap, type Point, sumOf } from "./maths.ts";
import { type Place, placeOf } from "./routes.ts";
import { WEIGHTS } from "./weights.ts";

/** The units of one kind on one tile. */
export interface Stack extends Place {
  readonly owner: number;
  readonly kind: UnitKind;
  readonly units: Entity[];
  hp: number;
  strength: number;
  /** How far it fires from where it stands. */
  readonly reach: number;
}

/** Stacks that stand near each other. Its place and kind are those of the strongest. */
export interface Squad extends Place {
  readonly owner: number;
  readonly kind: UnitKind;
  readonly stacks: Stack[];
  strength: number;
  /** How far from its place it fires. */
  reach: number;
}

/**
 * A rough measure of each kind against an army, by unit row. Two armies are even when hit points
 * times damage are, so the root of that product adds up over units. Range buys free shots.
 */
export function strengthsAgainst(world: Battlefield, foes: readonly Entity[]): number[] {
  const { units } = catalogueOf(world);
  const heads = units.map(() => 1 / units.length);
  for (const foe of foes) heads[world.components.Unit.type[foe]]++;
  return units.map(({ hp, damageTo, range, dugInRange }) => {
    const damage = sumOf(units, ({ row }) => damageTo[row] * heads[row]) / (foes.length + 1);
    const reach = range + dugInRange / 2 + WEIGHTS.rangeOffset;
    return Math.sqrt(hp * Math.max(WEIGHTS.leastDamage, damage) * reach);
  });
}

/** The strongest comes first. */
export function stacksOf(
  world: Battlefield,
  units: readonly Entity[],
  strengths: readonly number[],
): Stack[] {
  const { Position, Owner, Unit, Health } = world.components;
  const kinds = catalogueOf(world).units;
  const stacks = new Map<number, Stack>();
  for (const unit of units) {
    const kind = kinds[Unit.type[unit]];
    const tile = Position.tile[unit];
    const key = tile * kinds.length + kind.row;
    let stack = stacks.get(key);
    if (!stack) {
      const owner = Owner.player[unit];
      const { x, y } = placeOf(world, tile);
      const reach = kind.range + kind.dugInRange + rangeBonusAt(world, tile, owner);
      stack = { tile, x, y, owner, kind, units: [], hp: 0, strength: 0, reach };
      stacks.set(key, stack);
    }
    const hp = Health.hp[unit] / THOUSANDTHS;
    stack.units.push(unit);
    stack.hp += hp;
    stack.strength += strengths[kind.row] * Math.sqrt(hp / kind.hp);
  }
  return [...stacks.values()].sort(byStrength);
}

/** Takes the first `count` units out of the stack, as one of their own. */
export function detach(stack: Stack, count: number): Stack {
  const share = count / stack.units.length;
  const { tile, x, y, owner, kind, reach } = stack;
  const [hp, strength] = [stack.hp * share, stack.strength * share];
  stack.hp -= hp;
  stack.strength -= strength;
  return { tile, x, y, owner, kind, units: stack.units.splice(0, count), hp, strength, reach };
}

/** Joins each stack to a stronger one of its owner's nearby. The strongest squad comes first. */
export function squadsOf(stacks: readonly Stack[]): Squad[] {
  const squads: Squad[] = [];
  for (const stack of stacks.toSorted(byStrength)) {
    const { tile, x, y, owner, kind, strength, reach } = stack;
    const squad = squads.find(
      (other) =>
        other.owner === owner &&
        other.kind.element === kind.element &&
        gap(other, stack) <= WEIGHTS.squadRadius,
    );
    if (!squad) {
      squads.push({ tile, x, y, owner, kind, stacks: [stack], strength, reach });
      continue;
    }
    squad.stacks.push(stack);
    squad.strength += strength;
    squad.reach = Math.max(squad.reach, reach);
  }
  return squads.sort(byStrength);
}

/** What it takes to beat the squad where it stands. */
export function mightOf(world: Battlefield, { tile, owner, strength }: Squad): number {
  const defence = defenceAt(world, tile, owner, 0) / THOUSANDTHS;
  return strength + Math.min(strength, defence * WEIGHTS.shelterWorth);
}

/** The strength of the stacks that could fire on the place after walking for so many turns. */
export function strengthOver(stacks: readonly Stack[], place: Point, turns: number): number {
  let sum = 0;
  for (const stack of stacks) {
    if (gap(stack, place) <= stack.reach + stack.kind.movement * turns) sum += stack.strength;
  }
  return sum;
}

export function goldIn(stacks: readonly Stack[]): number {
  return sumOf(stacks, ({ kind, units }) => kind.price * units.length);
}

function byStrength(a: { strength: number }, b: { strength: number }): number {
  return b.strength - a.strength;
}
