import { botInSeat } from "../../../../../../runtime/src/lab/series.ts";
import { type Contest, playContest, tablesOf } from "./contest.ts";
import { players } from "./players.ts";

export interface Series {
  readonly ruleset: string;
  readonly games: number;
  readonly seed: number;
  readonly fog?: boolean;
}

/** A player by name, held to a roster of units if it has one. */
export interface Entrant {
  readonly name: string;
  readonly units?: readonly string[];
}

export interface Game extends Contest {
  /** Where the first entrant sat. */
  readonly seat: number;
}

/** One match for each seed. The seats change from one to the next. */
export function playSeries(
  { ruleset, games, seed: first, fog }: Series,
  entrants: readonly Entrant[],
): Game[] {
  const rosters = entrants.flatMap(({ units }, index) =>
    units ? [[`roster-${index}`, { units }]] : [],
  );
  const tables = tablesOf(
    ruleset,
    rosters.length > 0 ? { factions: Object.fromEntries(rosters) } : {},
  );
  return Array.from({ length: games }, (_, game) => {
    const seed = first + game;
    const seating = entrants.map((_, seat) => botInSeat(seat, seed, entrants.length));
    const setup = {
      ...(fog && { fog }),
      players: seating.map((index) =>
        entrants[index].units ? { faction: `roster-${index}` } : {},
      ),
    };
    const seated = seating.map((index) => players[entrants[index].name]);
    return { ...playContest({ tables, setup, seed }, seated), seat: seating.indexOf(0) };
  });
}

/** How many of the games the first entrant won. */
export function winsIn(games: readonly Game[]): number {
  return games.filter(({ winner, seat }) => winner === seat).length;
}
