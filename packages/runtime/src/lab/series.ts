import {
  type BotLevel,
  InputError,
  type JsonObject,
  type LedgerEntry,
  type Mode,
  playBotMatch,
} from "@salient/ecs-core";

/** Bot matches on consecutive seeds. Plain JSON, so that it can be sent to a worker. */
export interface Series {
  readonly mode: string;
  readonly tables: JsonObject;
  readonly setup: JsonObject;
  readonly bots: readonly BotLevel[];
  readonly firstSeed: number;
  readonly games: number;
}

export interface GameResult {
  readonly seed: number;
  /** The winning seat, or `null` for a draw. */
  readonly winner: number | null;
  readonly reason: string;
  readonly turns: number;
  readonly ledger: readonly LedgerEntry[];
}

export const MAX_GAMES = 100_000;

/** Throws an `InputError` if the mode cannot seat these bots. */
export function planSeries(mode: Mode, plan: Omit<Series, "mode" | "setup">): Series {
  const { tables, bots, firstSeed: seed } = plan;
  const setup = mode.schemas.setup.parse(mode.setupFor?.(bots.length) ?? {});
  const { players } = mode.createWorld({ tables, setup, seed });
  if (players !== bots.length) {
    const message = `${mode.name} has no match for ${bots.length}. Name ${players} bots.`;
    throw new InputError([{ path: [], message }]);
  }
  return { ...plan, mode: mode.id, setup };
}

export function seedsOf({ firstSeed, games }: Series): number[] {
  return Array.from({ length: games }, (_, game) => firstSeed + game);
}

/**
 * Which of the bots has a seat. They move round by one from each seed to the next, so a game
 * depends on its seed alone, and series that are played apart add up to the whole.
 */
export function botInSeat(seat: number, seed: number, bots: number): number {
  return (((seat + seed - 1) % bots) + bots) % bots;
}

export function playGame(mode: Mode, { tables, setup, bots }: Series, seed: number): GameResult {
  const seated = bots.map((_, seat) => mode.bots[bots[botInSeat(seat, seed, bots.length)]]);
  const entries: (readonly LedgerEntry[])[] = [];
  const { world } = playBotMatch(mode, { tables, setup, seed }, seated, {
    events: mode.ledger !== undefined,
    onTurn: (match, { events }) => entries.push(mode.ledger?.(match.world, events) ?? []),
  });
  const { winner = null, reason = "" } = world.outcome ?? {};
  return { seed, winner, reason, turns: world.turnsPlayed, ledger: addUp(entries.flat()) };
}

/** One entry for each row of each table. */
export function addUp(entries: readonly LedgerEntry[]): LedgerEntry[] {
  const totals = new Map<string, LedgerEntry>();
  for (const { table, row, spent, damage } of entries) {
    const key = `${table}/${row}`;
    const total = totals.get(key) ?? { spent: 0, damage: 0 };
    totals.set(key, { table, row, spent: total.spent + spent, damage: total.damage + damage });
  }
  return [...totals].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, total]) => total);
}
