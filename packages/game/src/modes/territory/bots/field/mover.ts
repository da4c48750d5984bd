// Puts each stack on the best tile that it can walk to this turn. Costs count in steps.
import { canEnter, capacityAt, defenceAt, neighbours, type Tile } from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import type { UnitKind } from "../catalogue.ts";
import type { Stack } from "../forces.ts";
import { best, gap } from "../maths.ts";
import type { OrderWriter } from "../order-writer.ts";
import { type Place, placeOf, type Route } from "../routes.ts";
import { invitesStrike } from "../strikes.ts";
import type { Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";
import type { Threats } from "./threats.ts";

interface Step extends Place {
  /** Whether it takes more than this turn. */
  readonly isSlow: boolean;
}

/** More than any walk costs. */
const NO_WAY = 100_000;

/** What the walk from a place to the route's origin costs. Where there is none, the straight line counts. */
export function stepsTo(route: Route, origin: Place, place: Place): number {
  return Math.min(route.costAt(place.x, place.y), NO_WAY + gap(place, origin));
}

export class Mover {
  /** Where each stack, or the first of it, will be. */
  readonly stops = new Map<Stack, Place>();
  readonly #survey: Survey;
  readonly #writer: OrderWriter;
  readonly #threats: Threats;
  /** The units that will end the turn on each tile, and their gold. */
  readonly #crowds = new Map<Tile, number>();
  readonly #stakes = new Map<Tile, number>();

  constructor(survey: Survey, writer: OrderWriter, threats: Threats) {
    this.#survey = survey;
    this.#writer = writer;
    this.#threats = threats;
  }

  crowdAt({ tile }: Place): number {
    return this.#crowds.get(tile) ?? 0;
  }

  stakeAt({ tile }: Place): number {
    return this.#stakes.get(tile) ?? 0;
  }

  coverAt({ tile }: Place): number {
    return defenceAt(this.#survey.world, tile, this.#survey.player, 0) / THOUSANDTHS;
  }

  /** How many steps the place lies within the reach of a front that is not to be fought, if its fire would hurt. */
  fearAt(place: Place, kind: UnitKind): number {
    const { fearedFire, depth } = this.#threats.at(place, kind);
    if (depth === 0) return 0;
    return fearedFire > this.coverAt(place) * WEIGHTS.coverNerve + WEIGHTS.nerve ? depth : 0;
  }

  /** Notes that so many of the stack will be there, by an order that the caller gives. */
  settle(stack: Stack, place: Place, count = stack.units.length): void {
    if (!this.stops.has(stack)) this.stops.set(stack, place);
    this.#crowds.set(place.tile, this.crowdAt(place) + count);
    this.#stakes.set(place.tile, this.stakeAt(place) + count * stack.kind.price);
  }

  /** Sends the stack to the cheapest tile, and what does not fit there to the next. */
  place(stack: Stack, cost: (place: Place) => number): void {
    const { world, player } = this.#survey;
    const { kind } = stack;
    const steps = this.#stepsOf(stack);
    const delay = WEIGHTS.slowStep + (this.fearAt(stack, kind) > 0 ? WEIGHTS.fear : 0);
    const roomAt = (place: Place): number =>
      capacityAt(world, place.tile, player) - this.crowdAt(place);
    for (let { units } = stack; units.length > 0; ) {
      const stop = best(steps, (step) => {
        const room = roomAt(step);
        const stake = this.stakeAt(step) + Math.min(room, units.length) * kind.price;
        if (room <= 0 || invitesStrike(this.#survey, step.tile, stake)) return -Infinity;
        return -cost(step) - (step.isSlow ? delay : 0);
      });
      const count = stop ? Math.min(units.length, roomAt(stop)) : units.length;
      this.settle(stack, stop ?? stack, count);
      this.#writer.command(units.slice(0, count), {
        task: "move",
        goal: (stop ?? stack).tile,
        slack: 0,
      });
      units = units.slice(count);
    }
  }

  #stepsOf({ tile: start, kind }: Stack): Step[] {
    const { world, player, home, enemyHome } = this.#survey;
    // Of equal tiles the first is taken, and neighbours are listed from the north.
    const facesSouth = enemyHome.y > home.y;
    const terrain = world.components.Terrain.kind;
    const left = new Map([[start, Math.min(kind.movement, WEIGHTS.longestStride)]]);
    const queue = kind.movement > 0 ? [start] : [];
    for (const tile of queue) {
      const points = left.get(tile) ?? 0;
      const around = neighbours(world.grid, tile);
      for (const next of facesSouth ? around.reverse() : around) {
        const cost = kind.moveCost[terrain[next]];
        const isOpen =
          cost > 0 && (cost <= points || tile === start) && canEnter(world, next, player, kind.row);
        if (!isOpen || points - cost <= (left.get(next) ?? -Infinity)) continue;
        left.set(next, points - cost);
        if (points > cost) queue.push(next);
      }
    }
    return Array.from(left, ([tile, points]) => {
      const { x, y } = placeOf(world, tile);
      return { tile, x, y, isSlow: points < 0 };
    });
  }
}
