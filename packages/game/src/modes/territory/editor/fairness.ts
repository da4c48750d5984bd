// "Is it fair?": the same bot in every seat, match after match.
import {
  type BotLevel,
  createBotRunner,
  hasWon,
  type Json,
  Match,
  type MatchConfig,
  type Tile,
  type Turn,
} from "@salient/ecs-core";
import { type Rate, rateOf } from "@salient/runtime/kit";
import { territoryMode } from "../mode.ts";
import type { TerritoryTypes } from "../types.ts";

export interface Bout {
  readonly config: MatchConfig<TerritoryTypes>;
  readonly level: BotLevel;
  /** The scenario's own orders, by turn. */
  readonly script?: readonly Turn[];
}

export interface BoutResult {
  /** The seats that won: a whole team, or none in a draw. */
  readonly winners: readonly number[];
  readonly turns: number;
  /** The tile of each unit that fell. */
  readonly deaths: readonly Tile[];
}

export interface Fairness {
  /** By seat, as a share of the matches that somebody won. */
  readonly seats: readonly (Rate & { readonly wins: number })[];
  readonly draws: number;
  /** The seats that won more often than chance explains. */
  readonly favoured: readonly number[];
}

export function playBout({ config, level, script = [] }: Bout): BoutResult {
  const match = new Match(territoryMode, config);
  const { world } = match;
  const runBot = createBotRunner(territoryMode, config);
  const seats = Array.from({ length: world.players }, (_, seat) => seat);
  const memories: Json[] = seats.map(() => null);
  const deaths: Tile[] = [];
  while (!world.outcome) {
    const snapshot = match.snapshot();
    const decided = match.activePlayers().flatMap((player) => {
      const { orders, memory } = runBot(
        territoryMode.bots[level],
        snapshot,
        player,
        memories[player],
      );
      memories[player] = memory;
      return orders.map((order) => ({ player, order }));
    });
    const scripted = (script[world.turnsPlayed]?.orders ?? []) as typeof decided;
    const { events } = match.playTurn({ orders: [...scripted, ...decided] }, { events: true });
    for (const event of events) if (event.type === "died") deaths.push(event.at);
  }
  const winners = seats.filter((seat) => hasWon(territoryMode, world, seat));
  return { winners, turns: world.turnsPlayed, deaths };
}

/** `teams` has each seat's team, if it is on one. */
export function judge(
  results: readonly BoutResult[],
  teams: readonly (number | undefined)[],
): Fairness {
  const decided = results.filter(({ winners }) => winners.length > 0);
  const evenShare = 1 / new Set(teams.map((team, seat) => team ?? `alone ${seat}`)).size;
  const seats = teams.map((_, seat) => {
    const wins = decided.filter(({ winners }) => winners.includes(seat)).length;
    return {
      wins,
      ...(decided.length > 0 ? rateOf(wins, decided.length) : { rate: 0, low: 0, high: 1 }),
    };
  });
  const favoured = [...seats.keys()].filter((seat) => seats[seat].low > evenShare);
  return { seats, draws: results.length - decided.length, favoured };
}

/** For each tile where units fell, their number as a share of that on the worst tile. */
export function heatOf(results: readonly BoutResult[]): Map<Tile, number> {
  const counts = new Map<Tile, number>();
  for (const tile of results.flatMap(({ deaths }) => deaths))
    counts.set(tile, (counts.get(tile) ?? 0) + 1);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  return new Map([...counts].map(([tile, count]) => [tile, count / most]));
}
