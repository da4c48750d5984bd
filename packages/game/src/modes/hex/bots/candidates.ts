import { cellOf, type Entity, neighbours, type Reachable, type Tile } from "@salient/ecs-core";
import { bestOf, opponentOf } from "@salient/runtime/kit";
import { rangeOf } from "../rules/orders.ts";
import { armyOf, type HexWorld } from "../rules/world.ts";
import type { HexOrder } from "../schema.ts";
import { WEIGHTS } from "./profile.ts";
import { gapTo, threatens } from "./survey.ts";

/** An order, with a first guess at its merit. */
export interface Option {
  readonly order: HexOrder;
  readonly merit: number;
}

/** What one unit could do this turn. */
export class UnitOptions {
  readonly #world: HexWorld;
  readonly #unit: Entity;
  readonly #enemies: readonly Entity[];
  #knownRange?: Reachable;

  constructor(world: HexWorld, unit: Entity) {
    this.#world = world;
    this.#unit = unit;
    this.#enemies = armyOf(world, opponentOf(world.components.Owner.player[unit]));
  }

  /** One attack on each enemy in reach, from the cell that the fewest others threaten. */
  attacks(): Option[] {
    const [world, unit] = [this.#world, this.#unit];
    const { Position, Health, Damage } = world.components;
    return this.#enemies.flatMap((enemy) => {
      const target = Position.tile[enemy];
      if (!threatens(world, unit, target)) return [];
      const stands = neighbours(world.grid, target).filter((tile) => this.#range.has(tile));
      const safety = (tile: Tile): number => -this.#threatsTo(tile, enemy);
      return bestOf(stands, 1, safety).map((tile) => ({
        order: { ...this.#moveTo(tile), attack: cellOf(world.grid, target) },
        merit: Damage.amount[unit] / Health.hp[enemy] + safety(tile) / 100,
      }));
    });
  }

  /** The move that ends nearest to an enemy. Units that can get nowhere rank last. */
  charge(): Option {
    const nearness = (tile: Tile): number => -gapTo(this.#world, tile, this.#enemies);
    const [tile] = bestOf(this.#range.keys(), 1, nearness);
    return { order: this.#moveTo(tile), merit: tile === this.#tile ? -Infinity : nearness(tile) };
  }

  /** The move that ends nearest to an enemy while staying out of the reach of all of them. */
  stalk(): Option[] {
    const nearness = (tile: Tile): number => -gapTo(this.#world, tile, this.#enemies);
    const safe = [...this.#range.keys()].filter((tile) => this.#threatsTo(tile) === 0);
    return bestOf(safe, 1, nearness).map((tile) => ({
      order: this.#moveTo(tile),
      merit: this.#threatsTo(this.#tile) * 100 + nearness(tile) - nearness(this.#tile),
    }));
  }

  get #tile(): Tile {
    return this.#world.components.Position.tile[this.#unit];
  }

  get #range(): Reachable {
    this.#knownRange ??= rangeOf(this.#world, this.#unit);
    return this.#knownRange;
  }

  #threatsTo(tile: Tile, ignored?: Entity): number {
    let threats = 0;
    for (const enemy of this.#enemies) {
      if (enemy !== ignored && threatens(this.#world, enemy, tile)) threats++;
    }
    return threats;
  }

  #moveTo(tile: Tile): HexOrder {
    const { grid } = this.#world;
    return { order: "move", from: cellOf(grid, this.#tile), to: cellOf(grid, tile) };
  }
}

function best(options: readonly Option[], count: number): HexOrder[] {
  return bestOf(options, count, ({ merit }) => merit).map(({ order }) => order);
}

/** Attacks if there are any. Otherwise charges, and for a wary player the safe moves first. */
export function candidates(world: HexWorld, player: number, isWary: boolean): HexOrder[] {
  const army = armyOf(world, player).map((unit) => new UnitOptions(world, unit));
  const attacks = army.flatMap((unit) => unit.attacks());
  if (attacks.length > 0) return best(attacks, WEIGHTS.attacksTried);
  const charges = army.map((unit) => unit.charge());
  if (!isWary) return best(charges, 1);
  const stalks = army.flatMap((unit) => unit.stalk());
  return [...best(stalks, WEIGHTS.movesTried), ...best(charges, 1)];
}
