import { signal } from "@preact/signals";
import {
  type BattleOrder,
  type BattleRules,
  cellOf,
  type Tile,
  type Yard,
  yardAt,
} from "@salient/ecs-core";
import type { Issuer } from "./issuer.ts";
import { yardsOf } from "./pieces.ts";

type YardOrder = Extract<BattleOrder, { order: "recruit" | "repeat" | "rally" | "dismiss" }>;
type WithoutPlace<Order> = Order extends unknown ? Omit<Order, "at"> : never;

type Batch = Yard["waiting"][number];

const USUAL_BATCH = 5;

/** Whether a building lets out the same number of any unit in a turn. */
export function trainsAlike({ units }: BattleRules): boolean {
  return units.every(({ training = 1 }) => training === 1);
}

/** As many as a building lets out in a turn, where that is the same for every unit. */
export function largeBatch(rules: BattleRules): number {
  return trainsAlike(rules) ? rules.recruitsPerTurn : USUAL_BATCH;
}

/** The orders of a player's recruiting buildings. */
export class Recruiting {
  /** How many units a card orders. */
  readonly batch = signal(1);
  /** Whether the cards add to the repeating mix, in place of recruiting once. */
  readonly choosesMix = signal(false);
  readonly #issuer: Issuer;
  readonly #chosen = signal<Tile | null>(null);

  constructor(issuer: Issuer) {
    this.#issuer = issuer;
  }

  get yards(): Tile[] {
    return yardsOf(this.#issuer.world, this.#issuer.player);
  }

  /** Where recruits are ordered: the building last chosen, while it stands. */
  get yard(): Tile | undefined {
    const { yards } = this;
    return yards.find((tile) => tile === this.#chosen.value) ?? yards[0];
  }

  get orders(): Yard | undefined {
    const { yard } = this;
    return yard === undefined ? undefined : yardAt(this.#issuer.world, yard);
  }

  /** The batches that are bought in turn, the next one first. */
  get mix(): Batch[] {
    const { orders } = this;
    return orders?.repeat ? [orders.repeat, ...(orders.mix ?? [])] : [];
  }

  choose(yard: Tile): void {
    this.#chosen.value = yard;
  }

  chooseNext(): void {
    const { yard, yards } = this;
    if (yard !== undefined) this.choose(yards[(yards.indexOf(yard) + 1) % yards.length]);
  }

  /** With Shift, a large batch. */
  countFor({ shiftKey }: { readonly shiftKey: boolean }): number {
    return shiftKey ? largeBatch(this.#issuer.world.rules) : this.batch.value;
  }

  /** What pressing a unit's card does. */
  press(type: number, count: number): void {
    if (this.choosesMix.value) this.#addToMix(type, count);
    else this.#give({ order: "recruit", type: this.#idOf(type), count });
  }

  toggleInMix(type: number, count: number): void {
    const others = this.mix.filter((batch) => batch.type !== type);
    if (others.length < this.mix.length) this.#repeat(others);
    else this.#addToMix(type, count);
  }

  /** Goes round: choosing the mix, repeating it, and neither. */
  toggleRepeat(): void {
    if (!this.choosesMix.value && this.mix.length > 0) this.#repeat([]);
    else this.choosesMix.value = !this.choosesMix.value;
  }

  clearRally(): void {
    if ((this.orders?.rally ?? null) !== null) this.#give({ order: "rally" });
  }

  dismiss(): void {
    this.#give({ order: "dismiss" });
  }

  #addToMix(type: number, count: number): void {
    const mix = this.mix.map((batch) => ({ ...batch }));
    const known = mix.find((batch) => batch.type === type);
    if (known) known.count += count;
    this.#repeat(known ? mix : [...mix, { type, count }]);
  }

  #repeat(batches: readonly Batch[]): void {
    const mix = batches.map(({ type, count }) => ({ type: this.#idOf(type), count }));
    // A lone `type` is bought once a turn, which would leave most of a building's training idle.
    const isLone = mix.length === 0 || (mix.length === 1 && trainsAlike(this.#issuer.world.rules));
    this.#give({ order: "repeat", ...(isLone ? mix[0] : { mix }) });
  }

  #idOf(type: number): string {
    return this.#issuer.world.rules.units[type].id;
  }

  #give(order: WithoutPlace<YardOrder>): void {
    const { yard } = this;
    if (yard === undefined) this.#issuer.refuse("You have no building that can recruit.");
    else this.#issuer.give({ ...order, at: cellOf(this.#issuer.world.grid, yard) });
  }
}
