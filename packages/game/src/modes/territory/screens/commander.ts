import { signal } from "@preact/signals";
import {
  type Battlefield,
  type BattleOrder,
  cellOf,
  type Entity,
  type Tile,
} from "@salient/ecs-core";
import type { Session, SoundName } from "@salient/shell";
import type { TerritoryTypes } from "../types.ts";
import { Expansion } from "./command/expansion.ts";
import type { Issuer } from "./command/issuer.ts";
import { orderFor, type Tool } from "./command/orders.ts";
import { homeOf, idsOf, tileOfPiece } from "./command/pieces.ts";
import { checkPlans } from "./command/plans.ts";
import { Recruiting } from "./command/recruiting.ts";
import { canBesiege } from "./command/roster.ts";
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
  expand: "build",
  recruit: "recruit",
  strike: "alert",
};

/** One player's controls: what they have picked, and the orders that their input stands for. */
export class Commander implements Issuer {
  readonly session: TerritorySession;
  /** `null` for a spectator. */
  readonly player: number | null;
  readonly selection: Selection;
  readonly recruiting = new Recruiting(this);
  readonly expansion = new Expansion(this);
  readonly tool = signal<Tool | null>(null);
  /** The tile under the pointer or the keyboard's cursor. */
  readonly pointed = signal<Tile | null>(null);
  /** Whether orders go after those already given. */
  readonly queues = signal(false);
  /** Whether units of different speeds walk at the pace of the slowest. */
  readonly keepsTogether = signal(false);
  readonly showsThreat = signal(false);
  /** Whether one finger draws a box, instead of panning. */
  readonly drawsBox = signal(false);
  readonly #feedback: Feedback;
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

  /** The recruiting building, if it was clicked with nobody in it. */
  get selectedYard(): Tile | undefined {
    return this.#isYardSelected.value && this.selection.units.length === 0
      ? this.recruiting.yard
      : undefined;
  }

  /** The order that pointing at a tile would give. */
  orderAt(tile: Tile): BattleOrder | null {
    const { world, player, selectedYard: yard } = this;
    const { units } = this.selection;
    const isRally = yard !== undefined && yard !== tile;
    const tool = this.tool.value ?? (isRally ? ({ kind: "rally", yard } as const) : null);
    if (tool?.kind === "ping") return null;
    if (player === null || !this.isPlaying || (!tool && units.length === 0)) return null;
    const together = this.keepsTogether.value && this.selection.hasMixedSpeeds;
    return orderFor({ world, player, units, tile, queue: this.queues.value, together }, tool);
  }

  /** A left click: it uses the tool, or else selects. With Shift, off the player's units, it commands. */
  click(target: Target, { adds = false, isDouble = false } = {}): void {
    if (this.tool.value) {
      this.command(target.tile);
      return;
    }
    if (adds && !this.#owns(target) && this.selection.units.length > 0) {
      this.commandAt(target);
      return;
    }
    this.select((selection) => {
      if (adds) selection.toggle(target.units);
      else if (isDouble && this.#owns(target)) selection.setKinOf(target.units);
      else selection.set(target.units);
    });
    if (!this.recruiting.yards.includes(target.tile)) return;
    this.recruiting.choose(target.tile);
    this.#isYardSelected.value = !this.#owns(target);
  }

  /** A tap or Enter, which have no second button: away from the player's own units, they command. */
  tap(target: Target, { adds = false, isDouble = false } = {}): void {
    const isArmed = this.tool.value !== null || this.selection.units.length > 0;
    const isRally = !isArmed && this.selectedYard !== undefined && !this.#owns(target);
    if (isRally) this.#rallyOrLeave(target);
    else if (isArmed && !this.#owns(target)) this.commandAt(target);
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

  /** Marks a tile for allies who play on other screens. */
  ping(tile: Tile): void {
    this.session.pings?.send(cellOf(this.world.grid, tile));
    if (this.holds({ kind: "ping" })) this.tool.value = null;
  }

  command(tile: Tile): void {
    if (this.holds({ kind: "ping" })) {
      this.ping(tile);
      return;
    }
    const order = this.orderAt(tile);
    if (!order || !this.give(order)) return;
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
    this.recruiting.choosesMix.value = false;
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
      this.refuse("Select some of your units first.");
      return;
    }
    if (tool.kind === "attack" && !canBesiege(this.world, this.selection.units)) {
      this.refuse("None of these can harm a building.");
      return;
    }
    this.recruiting.choosesMix.value = false;
    this.tool.value = this.holds(tool) ? null : tool;
    this.#feedback.sound("click");
  }

  holds(tool: Tool): boolean {
    return JSON.stringify(tool) === JSON.stringify(this.tool.value);
  }

  /** Backs out by one step, and says whether there was one. */
  cancel(): boolean {
    if (this.recruiting.choosesMix.value) this.recruiting.choosesMix.value = false;
    else if (this.tool.value) this.tool.value = null;
    else if (this.selection.units.length > 0) this.selection.set([]);
    else if (this.#isYardSelected.value) this.#isYardSelected.value = false;
    else return false;
    return true;
  }

  hold(): void {
    const units = idsOf(this.world, this.selection.units);
    if (units.length > 0) this.give({ order: "hold", units });
  }

  undo(): void {
    if (this.session.view.value.pendingOrders.length === 0) {
      this.refuse("Only this turn's orders can be taken back, and there are none.");
      return;
    }
    this.session.undo();
    this.#feedback.sound("click");
  }

  /** Has builders pick their own sites: for this building, or the one in hand, or the usual one. */
  expand(type?: number): void {
    const held = this.tool.value;
    const chosen = type ?? (held?.kind === "build" ? held.type : undefined);
    const builders = this.expansion.send(this.selection.units, chosen);
    if (builders.length === 0) return;
    this.tool.value = null;
    // Or the next order to the selection would call them off.
    this.selection.remove(builders);
  }

  /** Asks for a rally point. Asking twice clears the one that there is. */
  toggleRally(): void {
    const { yard } = this.recruiting;
    if (yard === undefined) return;
    const tool = { kind: "rally", yard } as const;
    if (this.holds(tool)) this.recruiting.clearRally();
    this.toggleTool(tool);
  }

  nextYard(): void {
    this.recruiting.chooseNext();
    const { yard } = this.recruiting;
    if (yard !== undefined) this.#feedback.look(yard);
  }

  lookAtHome(): void {
    const home = homeOf(this.world, this.player);
    if (home !== undefined) this.#feedback.look(home);
  }

  give(order: BattleOrder): boolean {
    const { world, player } = this;
    const refusal =
      (player !== null && checkPlans(world, player, order)) || this.session.submit(order);
    if (refusal) {
      this.refuse(refusal.reason);
      return false;
    }
    this.#feedback.sound(SOUNDS[order.order] ?? "order");
    this.#feedback.ordered(order);
    return true;
  }

  refuse(reason: string): void {
    this.#feedback.sound("refuse");
    this.#feedback.warn(reason);
  }

  #owns({ units }: Target): boolean {
    return units.some((unit) => this.world.components.Owner.player[unit] === this.player);
  }

  /** With a recruiting building selected, a tap chooses another, or sets its rally point once. */
  #rallyOrLeave(target: Target): void {
    const isOtherYard =
      target.tile !== this.selectedYard && this.recruiting.yards.includes(target.tile);
    if (isOtherYard) {
      this.click(target);
      return;
    }
    this.command(target.tile);
    this.#isYardSelected.value = false;
  }
}
