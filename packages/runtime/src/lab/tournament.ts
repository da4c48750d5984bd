import type { Mode } from "@salient/ecs-core";
import { formatNumber } from "../wording.ts";
import { addUpFaults, type FaultCount } from "./faults.ts";
import { type Rating, rate } from "./ratings.ts";
import { planSeries, refuse, type Series, type SeriesPlan } from "./series.ts";
import type { SeriesSummary } from "./summary.ts";
import { describeSeeds, NONE, percent, type TextTable } from "./tables.ts";

export interface Standing extends Rating {
  readonly bot: string;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** What `salient tournament --json` prints. */
export interface TournamentSummary {
  readonly mode: string;
  readonly seed: number;
  /** For each pair of bots. */
  readonly games: number;
  /** The best first. */
  readonly standings: readonly Standing[];
  /** `scores[a][b]` is the wins of `standings[a]` over `standings[b]`, and half of their draws. */
  readonly scores: readonly (readonly number[])[];
  readonly faults: readonly FaultCount[];
}

/** A round robin: a series for each pair of the bots, all on the same seeds. */
export function planTournament(mode: Mode, plan: SeriesPlan<string>): Series<string>[] {
  const { bots } = plan;
  const twice = bots.find((bot, index) => bots.indexOf(bot) !== index);
  if (twice) refuse(`${twice} is entered twice. Name each bot once.`);
  if (bots.length < 2) refuse("A tournament needs two bots or more.");
  return bots.flatMap((first, index) =>
    bots.slice(index + 1).map((second) => planSeries(mode, { ...plan, bots: [first, second] })),
  );
}

export function summariseTournament(pairs: readonly SeriesSummary<string>[]): TournamentSummary {
  const [{ mode, seed, games }] = pairs;
  const bots = [...new Set(pairs.flatMap((pair) => pair.bots))];
  const wins = bots.map(() => bots.map(() => 0));
  for (const pair of pairs) {
    const [a, b] = pair.bots.map((bot) => bots.indexOf(bot));
    [wins[a][b], wins[b][a]] = pair.wins;
  }
  const scores = wins.map((row, a) =>
    row.map((won, b) => (a === b ? 0 : (games + won - wins[b][a]) / 2)),
  );
  const standings = rate(scores).map((rating, a): Standing => {
    const won = wins[a].reduce((total, count) => total + count);
    const losses = wins.reduce((total, row) => total + row[a], 0);
    const draws = games * (bots.length - 1) - won - losses;
    return { bot: bots[a], ...rating, wins: won, draws, losses };
  });
  const ranked = [...bots.keys()].sort((a, b) => standings[b].rating - standings[a].rating);
  return {
    mode,
    seed,
    games,
    standings: ranked.map((a) => standings[a]),
    scores: ranked.map((a) => ranked.map((b) => scores[a][b])),
    faults: addUpFaults(pairs.flatMap(({ faults = [] }) => faults)),
  };
}

export function describeTournament(summary: TournamentSummary): string {
  return `${summary.standings.length} bots, and for each pair ${describeSeeds(summary)}`;
}

export function tournamentTables({ standings, scores, games }: TournamentSummary): TextTable[] {
  const ranked = standings.map(({ bot }, rank) => `${rank + 1} ${bot}`);
  return [
    {
      id: "ratings",
      title: "Ratings",
      head: ["Bot", "Rating", "95% interval", "Wins", "Draws", "Losses"],
      rows: standings.map(({ rating, low, high, wins, draws, losses }, rank) => [
        ranked[rank],
        String(rating),
        `${low} to ${high}`,
        ...[wins, draws, losses].map(formatNumber),
      ]),
    },
    {
      id: "cross-table",
      title: "Cross table: the row's score against the column, with a draw as half a win",
      head: ["Bot", ...standings.map((_, rank) => String(rank + 1))],
      rows: scores.map((row, a) => [
        ranked[a],
        ...row.map((score, b) => (a === b ? NONE : percent(score / games))),
      ]),
    },
  ];
}
