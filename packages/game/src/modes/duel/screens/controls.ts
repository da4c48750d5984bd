import { type Signal, signal } from "@preact/signals";
import type { Cell } from "@salient/ecs-core";
import { sameCell } from "@salient/renderer";
import { playSound, type Session } from "@salient/shell";
import { refuse } from "@salient/shell/board";
import { type CreatureFacts, describeCreature, turnsUntilItem } from "../describe.ts";
import { PLAYERS } from "../rules/opening.ts";
import { activePlayer, type DuelTypes, type DuelWorld, isPicking } from "../rules/world.ts";
import type { DuelOrder } from "../schema.ts";

/** The position as far as the animation has got. */
export interface Shown {
  readonly creatures: readonly (CreatureFacts | null)[];
  readonly toMove: number;
  readonly turnsUntilItem: number;
}

export function shownOf(world: DuelWorld): Shown {
  return {
    creatures: PLAYERS.map((player) => describeCreature(world, player)),
    toMove: activePlayer(world),
    turnsUntilItem: turnsUntilItem(world),
  };
}

/** What the player is doing, shared by the board and the panels. */
export class Controls {
  readonly session: Session<DuelTypes>;
  readonly shown: Signal<Shown>;
  /** Whether the player has clicked their creature, and so sees its range. */
  readonly isSelected = signal(false);
  /** The player whose skill button is pointed at. */
  readonly aiming = signal<number | null>(null);

  constructor(session: Session<DuelTypes>) {
    this.session = session;
    this.shown = signal(shownOf(session.view.peek().world));
  }

  /** The first click, wherever it lands, only shows the range: no stray click moves the creature. */
  click(cell: Cell): void {
    const { world } = this.session.view.peek();
    const own = describeCreature(world, activePlayer(world));
    if (!own || isPicking(world)) return;
    if (!this.isSelected.peek()) {
      playSound("select");
      this.isSelected.value = true;
    } else if (sameCell(cell, own.at)) this.deselect();
    else this.submit({ order: "move", to: cell });
  }

  deselect(): boolean {
    const wasSelected = this.isSelected.peek();
    this.isSelected.value = false;
    return wasSelected;
  }

  /** Does nothing during an animation, or on another's turn. */
  submit(order: DuelOrder): void {
    if (!this.session.view.peek().canOrder) return;
    const refusal = this.session.submit(order);
    if (refusal) refuse(refusal.reason);
    else this.deselect();
  }

  changeShown(player: number, figures: Partial<CreatureFacts>): void {
    const shown = this.shown.peek();
    const creature = shown.creatures[player];
    const creatures = shown.creatures.with(player, creature && { ...creature, ...figures });
    this.shown.value = { ...shown, creatures };
  }
}
