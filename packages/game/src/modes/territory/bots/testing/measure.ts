// Plays the levels and the scripted players against each other, and prints a Markdown table.
import { parseArgs } from "node:util";
import { botInSeat } from "../../../../../../runtime/src/lab/series.ts";
import { spreadOf } from "../../../../../../runtime/src/lab/statistics.ts";
import { tablesWith } from "../../testing/battle.ts";
import { type Contest, playContest } from "./contest.ts";
import { players } from "./players.ts";

const EARLY_FIGHT = 30;
const COLUMNS = [
  "players",
  "matches",
  "first named wins",
  "seat 0 wins",
  "ends at an HQ",
  "turns: least, median, most",
  `fight before turn ${EARLY_FIGHT}`,
  "orders a turn",
  "refused",
  "CPU a match",
];

function measure(names: readonly string[], games: number, firstSeed: number): string[] {
  const tables = tablesWith();
  const setup = { players: names.map(() => ({})) };
  const before = process.cpuUsage();
  const played = Array.from({ length: games }, (_, game) => {
    const seed = firstSeed + game;
    const seating = names.map((_, seat) => botInSeat(seat, seed, names.length));
    const seated = seating.map((bot) => players[names[bot]]);
    return { ...playContest({ tables, setup, seed }, seated), firstSeat: seating.indexOf(0) };
  });
  const seconds = process.cpuUsage(before).user / 1e6;

  const share = (holds: (game: Contest & { firstSeat: number }) => boolean): string =>
    `${((100 * played.filter(holds).length) / games).toFixed(1)}%`;
  const { min, median, max } = spreadOf(played.map(({ turns }) => turns));
  const pace = spreadOf(played.map(({ orders, firstSeat, turns }) => orders[firstSeat] / turns));
  return [
    names.join(", "),
    `${games}`,
    share(({ winner, firstSeat }) => winner === firstSeat),
    share(({ winner }) => winner === 0),
    share(({ reason }) => reason.startsWith("hq-") && reason !== "hq-health"),
    `${min}, ${median}, ${max}`,
    share(({ firstFight }) => firstFight < EARLY_FIGHT),
    pace.mean.toFixed(1),
    `${played.flatMap(({ refusals }) => refusals).length}`,
    `${(seconds / games).toFixed(2)} s`,
  ];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: "string", default: "20" }, seed: { type: "string", default: "1" } },
});
const [games, seed] = [Number(values.games), Number(values.seed)];
const lineUps = positionals.map((lineUp) => lineUp.split(","));
const isLineUp = (names: string[]): boolean =>
  [2, 4].includes(names.length) && names.every((name) => Object.hasOwn(players, name));
const areNumbersWhole = Number.isInteger(games) && games > 0 && Number.isInteger(seed);

if (lineUps.length > 0 && lineUps.every(isLineUp) && areNumbersWhole) {
  const printRow = (cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);
  printRow(COLUMNS);
  printRow(COLUMNS.map(() => "---"));
  for (const names of lineUps) printRow(measure(names, games, seed));
} else {
  console.error("Usage: npm run opponents -- [--games N] [--seed N] A,B [A,B,C,D ...]");
  console.error(`The players are ${Object.keys(players).join(", ")}.`);
  process.exitCode = 2;
}
