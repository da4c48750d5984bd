import { signal } from "@preact/signals";
import {
  type Battlefield,
  type BattleOrder,
  cellOf,
  type Entity,
  type Tile,
  yardAt,
} from "@salient/ecs-core";
import type { Session, SoundName } from "@salient/shell";
import type { TerritoryTypes } from "../types.ts";
import { orderFor, type Tool } from "./command/orders.ts";
import { hqOf, idsOf, tileOfPiece, yardsOf } from "./command/pieces.ts";
import { checkPlans } from "./command/plans.ts";
import { Selection } from "./command/selection.ts";
import { futileSiege } from "./insight/verdict.ts";

export type TerritorySession = Session<TerritoryTypes>;

/** How the controls answer the player. */
export interface Feedback {
  sound(name: SoundName): void;
  warn(text: string): void;
  /** Brings a tile into view. */
  look(tile: Tile): void;
  /** An order was accepted. */
  ordered(order: BattleOrder): void;
}

/** What is under the pointer as it is drawn, which during an animation is not what is on the tile. */
export interface Target {
  readonly tile: Tile;
  readonly units: readonly Entity[];
}

const SOUNDS: Partial<Record<BattleOrder["order"], SoundName>> = {
  build: "build",
  recruit: "recruit",
  strike: "alert",
};

/** One player's controls: what they have picked, and the orders that their input stands for. */
export class Commander {
  readonly session: TerritorySession;
  /** `null` for a spectator. */
  readonly player: number | null;
  readonly selection: Selection;
  readonly tool = signal<Tool | null>(null);
  /** The tile under the pointer or the keyboard's cursor. */
  readonly pointed = signal<Tile | null>(null);
  /** Whether orders go after those already given. */
  readonly queues = signal(false);
  /** Whether the next unit chosen is to be recruited again and again. */
  readonly choosesRepeat = signal(false);
  readonly #feedback: Feedback;
  readonly #yard = signal<Tile | null>(null);
  readonly #isYardSelected = signal(false);
  #queuedWith: Tool | null = null;

  constructor(session: TerritorySession, player: number | null, feedback: Feedback) {
    this.session = session;
    this.player = player;
    this.selection = new Selection(session.view, player);
    this.#feedback = feedback;
  }

  get world(): Battlefield {
    return this.session.view.value.world;
  }

  /** Whether this is a player who can still give orders, now or in a later turn. */
  get isPlaying(): boolean {
    if (this.player === null || this.session.kind === "replay") return false;
    return !this.world.outcome && !this.world.state.players[this.player].isOut;
  }

  get gold(): number {
    return this.player === null ? 0 : this.world.state.players[this.player].gold;
  }

  /** Where recruits are ordered: the building last chosen, while it stands. */
  get yard(): Tile | undefined {
    const yards = yardsOf(this.world, this.player);
    return yards.find((tile) => tile === this.#yard.value) ?? yards[0];
  }

  /** The recruiting building, if it was clicked with nobody in it. */
  get selectedYard(): Tile | undefined {
    return this.#isYardSelected.value && this.selection.units.length === 0 ? this.yard : undefined;
  }

  /** The order that pointing at a tile would give. */
  orderAt(tile: Tile): BattleOrder | null {
    const { world, player, selectedYard: yard } = this;
    const { units } = this.selection;
    const tool =
      this.tool.value ?? (yard === undefined ? null : ({ kind: "rally", yard } as const));
    if (player === null || !this.isPlaying || (!tool && units.length === 0)) return null;
    return orderFor({ world, player, units, tile, queue: this.queues.value }, tool);
  }

  /** A left click: it uses the tool, or else selects. */
  click(target: Target, { adds = false, isDouble = false } = {}): void {
    if (this.tool.value) {
      this.command(target.tile);
      return;
    }
    this.select((selection) => {
      if (adds) selection.toggle(target.units);
      else if (isDouble && this.#owns(target)) selection.setKinOf(target.units);
      else selection.set(target.units);
    });
    if (!yardsOf(this.world, this.player).includes(target.tile)) return;
    this.#yard.value = target.tile;
    this.#isYardSelected.value = !this.#owns(target);
  }

  /** A tap or Enter, which have no second button: away from the player's own units, they command. */
  tap(target: Target, { adds = false, isDouble = false } = {}): void {
    const isArmed = this.tool.value !== null || this.selection.units.length > 0;
    if (isArmed && !this.#owns(target)) this.commandAt(target);
    else if (!this.tool.value && !isDouble && this.#owns(target) && this.selection.is(target.units))
      this.selection.set([]);
    else this.click(target, { adds, isDouble });
  }

  /** An order against a gliding enemy follows it to where it is going. */
  commandAt(target: Target): void {
    const [unit] = target.units;
    const isChase = unit !== undefined && !this.tool.value && !this.#owns(target);
    this.command(isChase ? tileOfPiece(this.world, unit) : target.tile);
  }

  command(tile: Tile): void {
    const order = this.orderAt(tile);
    if (!order || !this.#give(order)) return;
    if (this.queues.value) this.#queuedWith = this.tool.value;
    else this.tool.value = null;
    const warning = order.order === "attack" && futileSiege(this.world, this.player, tile);
    if (warning) this.#feedback.warn(warning);
  }

  /** A tool that was kept in hand only for the queue is put down. */
  stopQueueing(): void {
    this.queues.value = false;
    if (this.tool.value === this.#queuedWith) this.tool.value = null;
  }

  /** Changes the selection. With `shows`, the view follows it. */
  select(change: (selection: Selection) => void, { shows = false } = {}): void {
    if (!this.isPlaying) return;
    this.tool.value = null;
    this.#isYardSelected.value = false;
    change(this.selection);
    const [first] = this.selection.units;
    if (first === undefined) return;
    this.#feedback.sound("select");
    if (shows) this.#feedback.look(tileOfPiece(this.world, first));
  }

  /** Recalling the group that is already selected looks at it. */
  recallGroup(number: number): void {
    const units = this.selection.group(number);
    if (units.length === 0) return;
    this.select((selection) => selection.set(units), { shows: this.selection.is(units) });
  }

  /** Picks a tool up, or puts it down again. */
  toggleTool(tool: Tool): void {
    if (!this.isPlaying) return;
    const needsUnits = ["move", "advance", "attack"].includes(tool.kind);
    if (needsUnits && this.selection.units.length === 0) {
      this.#refuse("Select some of your units first.");
      return;
    }
    this.tool.value = this.holds(tool) ? null : tool;
    this.#feedback.sound("click");
  }

  holds(tool: Tool): boolean {
    return JSON.stringify(tool) === JSON.stringify(this.tool.value);
  }

  /** Backs out by one step, and says whether there was one. */
  cancel(): boolean {
    if (this.choosesRepeat.value) this.choosesRepeat.value = false;
    else if (this.tool.value) this.tool.value = null;
    else if (this.selection.units.length > 0) this.selection.set([]);
    else if (this.#isYardSelected.value) this.#isYardSelected.value = false;
    else return false;
    return true;
  }

  hold(): void {
    const units = idsOf(this.world, this.selection.units);
    if (units.length > 0) this.#give({ order: "hold", units });
  }

  undo(): void {
    if (this.session.view.value.pendingOrders.length === 0) {
      this.#refuse("Only this turn's orders can be taken back, and there are none.");
      return;
    }
    this.session.undo();
    this.#feedback.sound("click");
  }

  recruit(unitType: number, count: number, repeats = this.choosesRepeat.value): void {
    const { id: type } = this.world.rules.units[unitType];
    this.choosesRepeat.value = false;
    this.#giveAtYard({ order: repeats ? "repeat" : "recruit", type, count });
  }

  toggleRepeat(): void {
    const { yard } = this;
    if (yard !== undefined && yardAt(this.world, yard)?.repeat)
      this.#giveAtYard({ order: "repeat" });
    else this.choosesRepeat.value = !this.choosesRepeat.value;
  }

  /** Asks for a rally point. Asking twice clears the one that there is. */
  toggleRally(): void {
    const { yard } = this;
    if (yard === undefined) return;
    const tool = { kind: "rally", yard } as const;
    const hasRally = (yardAt(this.world, yard)?.rally ?? null) !== null;
    if (this.holds(tool) && hasRally) this.#giveAtYard({ order: "rally" });
    this.toggleTool(tool);
  }

  dismiss(): void {
    this.#giveAtYard({ order: "dismiss" });
  }

  nextYard(): void {
    const yards = yardsOf(this.world, this.player);
    if (this.yard === undefined) return;
    this.#yard.value = yards[(yards.indexOf(this.yard) + 1) % yards.length];
    this.#feedback.look(this.#yard.value);
  }

  lookAtHq(): void {
    const hq = hqOf(this.world, this.player);
    if (hq !== undefined) this.#feedback.look(tileOfPiece(this.world, hq));
  }

  #owns({ units }: Target): boolean {
    return units.some((unit) => this.world.components.Owner.player[unit] === this.player);
  }

  #giveAtYard(
    order:
      | { order: "recruit" | "repeat"; type: string; count: number }
      | { order: "repeat" | "rally" | "dismiss" },
  ): void {
    const { yard } = this;
    if (yard === undefined) this.#refuse("You have no building that can recruit.");
    else this.#give({ ...order, at: cellOf(this.world.grid, yard) });
  }

  #give(order: BattleOrder): boolean {
    const { world, player } = this;
    const refusal =
      (player !== null && checkPlans(world, player, order)) || this.session.submit(order);
    if (refusal) {
      this.#refuse(refusal.reason);
      return false;
    }
    this.#feedback.sound(SOUNDS[order.order] ?? "order");
    this.#feedback.ordered(order);
    return true;
  }

  #refuse(reason: string): void {
    this.#feedback.sound("refuse");
    this.#feedback.warn(reason);
  }
}
