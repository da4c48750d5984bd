import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Cell, entityById } from "@salient/ecs-core";
import { sameCell } from "@salient/renderer";
import { playSound, type Session } from "@salient/shell";
import { refuse } from "@salient/shell/board";
import { type PawnView, pawnsView } from "../describe.ts";
import { moveRefusal } from "../rules/orders.ts";
import type { FirefightTypes } from "../rules/world.ts";
import type { FirefightOrder } from "../schema.ts";
import { oddsOf, type ShotOdds } from "./shot-odds.ts";

/** What a click on a tile without a pawn orders. */
export type Tool = "move" | "fire";

/** What a click on a tile would do. The pointer, the preview and the click all ask for it. */
export type Intent =
  | { readonly kind: "nothing" }
  | { readonly kind: "select"; readonly pawn: PawnView }
  | { readonly kind: "move" | "fire"; readonly pawn: PawnView }
  | { readonly kind: "refused"; readonly reason: string };

/** A choice lasts for one team's round, so nothing of it is left for the next person to see. */
interface Choice {
  readonly sitting: string;
  readonly pawn: number | null;
  readonly tool: Tool;
}

/** What the board and its panels share. */
export class Controls {
  readonly session: Session<FirefightTypes>;
  /** The pawns on the board. While a round plays out, they are those that began it. */
  readonly pawns: ReadonlySignal<readonly PawnView[]>;
  readonly showsLastShots = signal(true);
  readonly #choice = signal<Choice | null>(null);

  constructor(session: Session<FirefightTypes>) {
    this.session = session;
    let before: readonly PawnView[] = [];
    this.pawns = computed(() => {
      const { world, viewer, isAnimating } = session.view.value;
      if (!isAnimating) before = pawnsView(world, viewer ?? undefined);
      return before;
    });
  }

  get squad(): PawnView[] {
    return this.pawns.value.filter(({ team }) => team === this.session.view.value.viewer);
  }

  /** The pawn that was chosen, or else the first that has no plan yet. */
  get selected(): PawnView | undefined {
    if (!this.session.view.value.canOrder) return undefined;
    const { squad } = this;
    const choice = this.#currentChoice;
    return choice ? squad.find(({ id }) => id === choice.pawn) : squad.find(({ plan }) => !plan);
  }

  get tool(): Tool {
    return this.#currentChoice?.tool ?? "move";
  }

  /** While a round plays out, the world is ahead of the pawns, and there are no odds to give. */
  oddsOf(pawn: PawnView): ShotOdds | null {
    const { world, isAnimating } = this.session.view.value;
    return isAnimating ? null : oddsOf(world, pawn);
  }

  pawnOn(cell: Cell): PawnView | undefined {
    return this.pawns.value.find(({ at }) => sameCell(at, cell));
  }

  intentAt(cell: Cell): Intent {
    const { world, viewer, canOrder } = this.session.view.value;
    const other = this.pawnOn(cell);
    const pawn = this.selected;
    if (!canOrder) return { kind: "nothing" };
    if (other?.team === viewer) return { kind: "select", pawn: other };
    if (!pawn) {
      return other
        ? { kind: "refused", reason: "Choose one of your pawns first." }
        : { kind: "nothing" };
    }
    if (other || this.tool === "fire") return { kind: "fire", pawn };
    const refusal = moveRefusal(world, entityById(world, pawn.id), cell);
    return refusal ? { kind: "refused", reason: refusal.reason } : { kind: "move", pawn };
  }

  click(cell: Cell): void {
    const intent = this.intentAt(cell);
    if (intent.kind === "select") this.select(intent.pawn.id);
    if (intent.kind === "refused") refuse(intent.reason);
    if (intent.kind === "move") this.#plan({ order: "move", pawn: intent.pawn.id, to: cell });
    if (intent.kind === "fire") this.#plan({ order: "fire", pawn: intent.pawn.id, at: cell });
  }

  select(pawn: number): void {
    this.#choose(pawn);
    playSound("select");
  }

  setTool(tool: Tool): void {
    if (this.selected) this.#choose(this.selected.id, tool);
  }

  hold(): void {
    if (this.selected) this.#plan({ order: "hold", pawn: this.selected.id });
  }

  undo(): void {
    const { pendingOrders, canOrder } = this.session.view.value;
    const last = pendingOrders.at(-1);
    if (!last || !canOrder) return;
    this.session.undo();
    if (last.order !== "team") this.select(last.pawn);
  }

  /** Puts away the fire tool, or else lets go of the pawn. Returns whether there was either. */
  cancel(): boolean {
    const { selected, tool } = this;
    if (selected) this.#choose(tool === "fire" ? selected.id : null);
    return selected !== undefined;
  }

  endRound(): void {
    if (!this.session.view.value.canOrder) return;
    playSound("turn");
    this.session.endTurn();
  }

  /** Gives the order, and goes on to the next pawn that has none. */
  #plan(order: Exclude<FirefightOrder, { order: "team" }>): void {
    const refusal = this.session.submit(order);
    if (refusal) {
      refuse(refusal.reason);
      return;
    }
    playSound("order");
    const ordered = this.session.view.value.pendingOrders.map(
      (each) => "pawn" in each && each.pawn,
    );
    const waiting = this.squad.filter(({ id }) => id !== order.pawn && !ordered.includes(id));
    this.#choose((waiting.find(({ id }) => id > order.pawn) ?? waiting.at(0))?.id ?? null);
  }

  #choose(pawn: number | null, tool: Tool = "move"): void {
    this.#choice.value = { sitting: this.#sitting, pawn, tool };
  }

  get #sitting(): string {
    const { world, viewer } = this.session.view.value;
    return `${world.turnsPlayed}/${viewer}`;
  }

  get #currentChoice(): Choice | null {
    const choice = this.#choice.value;
    return choice?.sitting === this.#sitting ? choice : null;
  }
}
