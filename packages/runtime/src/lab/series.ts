import {
  type BotLevel,
  InputError,
  isJsonObject,
  type JsonObject,
  type LedgerEntry,
  type MatchConfig,
  type Mode,
} from "@salient/ecs-core";
import type { ScriptedOrder } from "../files/scenario.ts";
import { validate } from "../files/shape/validate.ts";
import type { FaultCount } from "./faults.ts";

export interface SeriesPlan<Name extends string = BotLevel> {
  readonly tables: JsonObject;
  readonly bots: readonly Name[];
  /** One for each bot, which takes it from seat to seat. */
  readonly factions?: readonly string[];
  /** A scenario's set-up and orders, in place of the usual opening. */
  readonly setup?: JsonObject;
  readonly script?: readonly ScriptedOrder[];
  /** The bots stay in the seats in which they were named. */
  readonly keepsSeats?: boolean;
  readonly firstSeed: number;
  readonly games: number;
}

/** Bot matches on consecutive seeds. Plain JSON, so that it can be sent to a worker. */
export interface Series<Name extends string = BotLevel> extends SeriesPlan<Name> {
  readonly mode: string;
  readonly setup: JsonObject;
}

export interface GameResult {
  readonly seed: number;
  /** The winning seat, or `null` for a draw. */
  readonly winner: number | null;
  /** The other seats of the winner's team, if it has any. */
  readonly allies?: readonly number[];
  readonly reason: string;
  readonly turns: number;
  readonly ledger: readonly LedgerEntry[];
  /** The turn in which the ledger first booked a lost unit, if it ever did. */
  readonly firstDeath?: number;
  readonly faults?: readonly FaultCount[];
}

export const MAX_GAMES = 100_000;

/** Throws an `InputError` if the mode cannot seat these bots, or give them these factions. */
export function planSeries(mode: Mode, plan: SeriesPlan): Series;
export function planSeries(mode: Mode, plan: SeriesPlan<string>): Series<string>;
export function planSeries(mode: Mode, plan: SeriesPlan<string>): Series<string> {
  const { tables, bots, firstSeed: seed } = plan;
  const setup = plan.setup ?? mode.schemas.setup.parse(mode.setupFor?.(bots.length) ?? {});
  const { players } = mode.createWorld({ tables, setup, seed });
  if (players !== bots.length) {
    const cause = plan.setup
      ? `The scenario has ${players} players`
      : `${mode.name} has no match for ${bots.length}`;
    refuse(`${cause}. Name ${players} bots.`);
  }
  const series = { ...plan, mode: mode.id, setup };
  if (plan.factions) checkFactions(mode, series, plan.factions);
  return series;
}

function checkFactions(mode: Mode, series: Series<string>, factions: readonly string[]): void {
  const { tables, bots, firstSeed } = series;
  if (factions.length !== bots.length) refuse(`Name ${bots.length} factions: one for each bot.`);
  const known = isJsonObject(tables.factions) ? Object.keys(tables.factions) : [];
  if (
    known.length === 0 ||
    !validate(mode.schemas.setup, configOf(series, firstSeed).setup).value
  ) {
    refuse(`${mode.name} has no factions under these rules.`);
  }
  const unknown = factions.find((faction) => !known.includes(faction));
  if (unknown !== undefined) {
    refuse(`There is no faction "${unknown}". The factions are ${known.join(", ")}.`);
  }
}

export function refuse(message: string): never {
  throw new InputError([{ path: [], message }]);
}

export function seedsOf({ firstSeed, games }: Series<string>): number[] {
  return Array.from({ length: games }, (_, game) => firstSeed + game);
}

/**
 * Which of the bots has a seat. They move round by one from each seed to the next, so a game
 * depends on its seed alone, and series that are played apart add up to the whole.
 */
export function botInSeat(seat: number, seed: number, bots: number): number {
  return (((seat + seed - 1) % bots) + bots) % bots;
}

/** The seed by which the bots are seated in the game of this seed. */
export function seatingSeed({ keepsSeats }: SeriesPlan<string>, seed: number): number {
  return keepsSeats ? 1 : seed;
}

/** A list that is in the order of the bots, put in the order of the seats. */
export function inSeats<Item>(items: readonly Item[], seed: number): Item[] {
  return items.map((_, seat) => items[botInSeat(seat, seed, items.length)]);
}

export function configOf(series: Series<string>, seed: number): MatchConfig {
  const { tables, setup, factions } = series;
  if (!factions) return { tables, setup, seed };
  const listed = Array.isArray(setup.players) ? setup.players : [];
  const players = inSeats(factions, seatingSeed(series, seed)).map((faction, seat) => ({
    ...listed[seat],
    faction,
  }));
  return { tables, setup: { ...setup, players }, seed };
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
