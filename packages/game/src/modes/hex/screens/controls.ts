import { computed, type Signal, signal } from "@preact/signals";
import type { Cell } from "@salient/ecs-core";
import { sameCell } from "@salient/renderer";
import { playerToMove } from "@salient/runtime/kit";
import { playSound, type Session } from "@salient/shell";
import { refuse } from "@salient/shell/board";
import { describeUnit, type UnitFacts } from "../describe.ts";
import type { HexTypes, HexWorld } from "../rules/world.ts";
import type { HexOrder } from "../schema.ts";
import { enemiesBeside, nextStep, type Plan } from "./plan.ts";

const DOUBLE_CLICK_MS = 500;

/** The position as far as the animation has got. */
export interface Shown {
  readonly units: readonly UnitFacts[];
  readonly toMove: number;
}

export function shownOf(world: HexWorld): Shown {
  return {
    units: world.units().map((unit) => describeUnit(world, unit)),
    toMove: playerToMove(world),
  };
}

/** The turn that the player is putting together, shared by the board and the panels. */
export class Controls {
  readonly session: Session<HexTypes>;
  readonly shown: Signal<Shown>;
  /** It outlives its order, so that the unit stays where it walked until the turn is played. */
  readonly draft = signal<(Plan & { readonly turnsPlayed: number }) | null>(null);
  readonly plan = computed((): Plan | null => {
    const { world, canOrder } = this.session.view.value;
    const draft = this.draft.value;
    return canOrder && draft?.turnsPlayed === world.turnsPlayed ? draft : null;
  });

  #lastClick: { readonly cell: Cell | null; readonly time: number } = { cell: null, time: 0 };

  constructor(session: Session<HexTypes>) {
    this.session = session;
    this.shown = signal(shownOf(session.view.peek().world));
  }

  click(cell: Cell): void {
    const { world } = this.session.view.peek();
    const [player, plan] = [playerToMove(world), this.plan.peek()];
    const isDouble =
      sameCell(cell, this.#lastClick.cell) &&
      performance.now() - this.#lastClick.time < DOUBLE_CLICK_MS;
    this.#lastClick = { cell, time: performance.now() };
    const couldAttack =
      plan?.to && sameCell(cell, plan.to) && enemiesBeside(world, player, cell).length > 0;
    // The second click would end the turn, and throw the attack away.
    if (isDouble && couldAttack) return;
    const step = nextStep(world, player, plan, cell);
    if (step.kind === "order") this.#submit(step.order);
    else if (step.kind === "refuse") refuse(step.reason);
    else this.#setPlan(step.plan);
  }

  /** Ends the turn without an attack. */
  finish(): void {
    const plan = this.plan.peek();
    if (plan) this.#submit({ order: "move", from: plan.from, to: plan.to ?? plan.from });
  }

  /** Takes back the latest click, if there was one. */
  back(): boolean {
    const plan = this.plan.peek();
    if (plan) this.#setPlan(plan.to ? { from: plan.from } : null);
    return plan !== null;
  }

  #setPlan(plan: Plan | null): void {
    playSound("select");
    this.draft.value = plan && { ...plan, turnsPlayed: this.session.view.peek().world.turnsPlayed };
  }

  #submit(order: HexOrder): void {
    const refusal = this.session.submit(order);
    if (refusal) refuse(refusal.reason);
  }
}
