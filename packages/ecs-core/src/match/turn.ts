import { reseed } from "../world/random.ts";
import type { Outcome } from "../world/world.ts";
import type { EventOf, Mode, ModeTypes, Refusal } from "./mode.ts";

export interface PlayerOrder<Types extends ModeTypes = ModeTypes> {
  readonly player: number;
  readonly order: Types["order"];
}

/** All that goes into one turn. A replay is a list of these. */
export interface Turn<Types extends ModeTypes = ModeTypes> {
  readonly orders: readonly PlayerOrder<Types>[];
  /**
   * Whole numbers that reseed the dice. A server draws them as the turn resolves, so that no seed
   * or snapshot tells a player what is to come.
   */
  readonly dice?: readonly number[];
  /** The players who give up, before the orders. */
  readonly resigned?: readonly number[];
}

export interface TurnResult<Types extends ModeTypes = ModeTypes> {
  /** Empty unless they were asked for. */
  readonly events: readonly EventOf<Types>[];
  /** `index` counts in the turn's orders. */
  readonly refused: readonly (Refusal & { readonly index: number })[];
}

export interface TurnOptions {
  readonly events?: boolean;
  /** Lets a game leave out the events that a crowded turn has too many of to show. */
  readonly brief?: boolean;
}

/**
 * Plays one turn on the world, which must not have an outcome yet. It trusts the form of the
 * orders, as a search needs it to: `Match` is what checks orders from outside.
 */
export function resolveTurn<Types extends ModeTypes>(
  mode: Mode<Types>,
  world: Types["world"],
  { orders, dice, resigned }: Turn<Types>,
  options?: TurnOptions,
): TurnResult<Types> {
  if (world.outcome) throw new Error("The match is over, so no turn can be played.");
  const events: EventOf<Types>[] = [];
  world.events = options?.events ? events : null;
  world.isBrief = options?.brief === true;
  if (dice) reseed(world.random, ...dice);
  if (resigned?.length) resign(mode, world, resigned);
  const isGivenUp = world.outcome !== null;
  const refused = orders.length > 0 ? applyOrders(mode, world, orders) : [];
  if (!isGivenUp) for (const system of mode.systems) system(world);
  world.turnsPlayed++;
  world.events = null;
  return { events, refused };
}

/** How the match ends if these players resign; `null` if the others play on. */
export function outcomeOfResigning<Types extends ModeTypes>(
  mode: Mode<Types>,
  world: Types["world"],
  resigned: readonly number[],
): Outcome | null {
  const players =
    mode.turns === "simultaneous"
      ? mode.activePlayers(world)
      : [...new Array(world.players).keys()];
  const left = players.filter((player) => !resigned.includes(player));
  const teams = [...new Set(left.map((player) => mode.teamOf?.(world, player) ?? player))];
  if (teams.length > 1 && mode.withdraw) return null;
  return { winner: teams.length === 1 ? teams[0] : null, reason: "resigned" };
}

function resign<Types extends ModeTypes>(
  mode: Mode<Types>,
  world: Types["world"],
  resigned: readonly number[],
): void {
  world.outcome = outcomeOfResigning(mode, world, resigned);
  if (world.outcome) return;
  for (const player of resigned) {
    if (mode.activePlayers(world).includes(player)) mode.withdraw?.(world, player);
  }
}

/** Goes player by player, so that it does not matter whose orders arrived first. */
function applyOrders<Types extends ModeTypes>(
  mode: Mode<Types>,
  world: Types["world"],
  orders: readonly PlayerOrder<Types>[],
): TurnResult<Types>["refused"] {
  const refused: TurnResult<Types>["refused"][number][] = [];
  const accepted = new Map<number, number>();
  const sequence = [...orders.keys()].sort((a, b) => orders[a].player - orders[b].player);
  for (const index of sequence) {
    const { player, order } = orders[index];
    const earlier = accepted.get(player) ?? 0;
    const refusal = tryOrder(mode, world, player, order, earlier);
    if (refusal) refused.push({ ...refusal, index });
    else accepted.set(player, earlier + 1);
  }
  return refused.sort((a, b) => a.index - b.index);
}

/** Applies an order of a player who has had `earlier` orders accepted this turn. */
export function tryOrder<Types extends ModeTypes>(
  mode: Mode<Types>,
  world: Types["world"],
  player: number,
  order: Types["order"],
  earlier: number,
): Refusal | null {
  if (world.outcome) return { code: "match-over", reason: "The match is over." };
  if (!mode.activePlayers(world).includes(player)) return refuseInactive(mode, world, player);
  if (mode.turns === "alternating" && earlier > 0) {
    return { code: "already-ordered", reason: "A turn has room for one order only." };
  }
  return mode.applyOrder(world, player, order);
}

function refuseInactive(
  mode: Pick<Mode, "turns">,
  world: ModeTypes["world"],
  player: number,
): Refusal {
  if (!(player >= 0 && player < world.players)) {
    return { code: "no-such-player", reason: `This match has no player ${player}.` };
  }
  return mode.turns === "alternating"
    ? { code: "not-your-turn", reason: "It is not your turn." }
    : { code: "out-of-match", reason: "You are out of the match." };
}
