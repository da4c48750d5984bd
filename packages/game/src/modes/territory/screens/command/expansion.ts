import { signal } from "@preact/signals";
import { type Entity, idOf, isExpanding, Task } from "@salient/ecs-core";
import type { Issuer } from "./issuer.ts";
import { armyOf, groupBy, idsOf } from "./pieces.ts";
import { bestInvestment, buildersAmong } from "./roster.ts";

/** How many builders go unless idle ones are selected. */
const PARTY = 2;
/** The reserves on offer, in multiples of the dearest unit's cost. The first is the usual one. */
const RESERVES = [1, 2, 5, 10, 0];

/** The builders who pick their own sites. */
export class Expansion {
  readonly #issuer: Issuer;
  readonly #choice = signal<number | null>(null);

  constructor(issuer: Issuer) {
    this.#issuer = issuer;
  }

  get builders(): Entity[] {
    const { world, player } = this.#issuer;
    if (!world.state.expanders) return [];
    return armyOf(world, player).filter((unit) => isExpanding(world, unit));
  }

  /** The gold that they leave for other things. */
  get reserve(): number {
    const [builder] = this.builders;
    const ordered = builder === undefined ? undefined : this.#errandOf(builder)?.reserve;
    return ordered ?? this.#choice.value ?? this.#reserves[0];
  }

  /** What they build unless told otherwise. */
  get usualType(): number | undefined {
    const { world, player } = this.#issuer;
    return player === null ? undefined : bestInvestment(world, player);
  }

  /** Returns the builders who were sent. */
  send(selected: readonly Entity[], type = this.usualType): Entity[] {
    const builders = this.#volunteers(selected);
    if (type === undefined) this.#issuer.refuse("Choose the building to expand with.");
    else if (builders.length === 0)
      this.#issuer.refuse("No builder is free. Recruit or select one.");
    else if (this.#order(builders, type, this.reserve)) return builders;
    return [];
  }

  /** Goes on to the next reserve, for those who are at work too. */
  changeReserve(): void {
    const reserves = this.#reserves;
    const reserve = reserves[(reserves.indexOf(this.reserve) + 1) % reserves.length];
    this.#choice.value = reserve;
    const parties = groupBy(this.builders, (unit) => this.#errandOf(unit)?.type ?? 0);
    for (const [type, party] of parties) this.#order(party, type, reserve);
  }

  stop(): void {
    this.#issuer.give({ order: "hold", units: idsOf(this.#issuer.world, this.builders) });
  }

  get #reserves(): number[] {
    const dearest = Math.max(...this.#issuer.world.rules.units.map(({ cost }) => cost));
    return RESERVES.map((times) => times * dearest);
  }

  #errandOf(builder: Entity): { type: number; reserve: number } | undefined {
    const { world } = this.#issuer;
    return world.state.expanders?.[idOf(world, builder)];
  }

  /** Selected builders who are idle all go. Otherwise a few do, and if it can be helped no errand is dropped. */
  #volunteers(selected: readonly Entity[]): Entity[] {
    const { world, player } = this.#issuer;
    const { task, goal, type } = world.components.Unit;
    const chosen = buildersAmong(world, selected);
    const candidates = chosen.length > 0 ? chosen : buildersAmong(world, armyOf(world, player));
    const idle = candidates.filter((unit) => task[unit] === Task.idle);
    if (chosen.length > 0 && idle.length > 0) return idle;
    const walking = candidates.filter((unit) => task[unit] === Task.move);
    const spare = [...groupBy(walking, (unit) => goal[unit]).values()].flatMap((party) =>
      party.slice(1),
    );
    const cost = (unit: Entity): number => world.rules.units[type[unit]].cost;
    const few = [...idle, ...spare].sort((a, b) => cost(a) - cost(b)).slice(0, PARTY);
    return few.length > 0 ? few : chosen;
  }

  #order(builders: readonly Entity[], row: number, reserve: number): boolean {
    const { world } = this.#issuer;
    const { id: type } = world.rules.buildings[row];
    return this.#issuer.give({ order: "expand", type, reserve, units: idsOf(world, builders) });
  }
}
