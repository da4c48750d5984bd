// Measures the bots and the combined-arms rule set, and prints Markdown tables.
import { parseArgs } from "node:util";
import { rateOf, spreadOf } from "../../../../../../runtime/src/lab/statistics.ts";
import { TURN_MS } from "../../pace.ts";
import { rulesets } from "../../rulesets/index.ts";
import { sumOf } from "../maths.ts";
import { tablesOf } from "./contest.ts";
import { levels, players, scripts } from "./players.ts";
import { type Entrant, type Game, playSeries, type Series, winsIn } from "./series.ts";

const TUNED = "combined-arms";
const HARD = { name: "hard" };
/** The mirror needs more matches than the other rows, to tell 45% from 50%. */
const MIRROR_FACTOR = 4;

const printRow = (...cells: readonly string[]): void => console.log(`| ${cells.join(" | ")} |`);

function printHead(...columns: readonly string[]): void {
  console.log();
  printRow(...columns);
  printRow(...columns.map(() => "---"));
}

/** With its 95% interval. */
function share(count: number, games: readonly Game[]): string {
  const { rate, low, high } = rateOf(count, games.length);
  const [mean, from, to] = [rate, low, high].map((it) => Math.round(100 * it));
  return `${mean}% (${from} to ${to})`;
}

function winRate(series: Series, ...entrants: readonly Entrant[]): string {
  const games = playSeries(series, entrants);
  return share(winsIn(games), games);
}

function goldShares(
  games: readonly Game[],
  table: "units" | "buildings",
  rows: readonly string[],
): string {
  const entries = games.flatMap(({ purchases }) => purchases.filter((it) => it.table === table));
  const total = sumOf(entries, ({ spent }) => spent);
  const shareOf = (id: string): number =>
    sumOf(entries, ({ row, spent }) => (row === id ? spent : 0)) / total;
  return rows.map((id) => `${id} ${(100 * shareOf(id)).toFixed(1)}%`).join(", ");
}

function measureMirror(series: Series): void {
  const { units, buildings, rules } = tablesOf(series.ruleset);
  const games = playSeries({ ...series, games: series.games * MIRROR_FACTOR }, [HARD, HARD]);
  const built = Object.keys(buildings).filter((id) => buildings[id].cost !== undefined);
  const count = (holds: (game: Game) => boolean): string =>
    share(games.filter(holds).length, games);
  const turns = spreadOf(games.map((game) => game.turns)).median;
  printHead(`hard against hard, ${games.length} matches`, "measured");
  printRow("share of unit gold", goldShares(games, "units", Object.keys(units)));
  printRow("share of building gold", goldShares(games, "buildings", built));
  printRow(
    "the first unit dies, at the median",
    `turn ${spreadOf(games.map((it) => it.firstDeath)).median}`,
  );
  printRow(
    "ends before the turn limit",
    count((game) => game.turns < rules.turnLimit),
  );
  printRow(
    "length at normal speed, at the median",
    `${((turns * TURN_MS) / 60_000).toFixed(1)} minutes (${turns} turns)`,
  );
  printRow(
    "seat 0 wins",
    count(({ winner }) => winner === 0),
  );
}

function measureRosters(series: Series): void {
  const { units, rules } = tablesOf(series.ruleset);
  const ids = Object.keys(units);
  const basic = Object.keys(rules.startingUnits);
  printHead(
    "type",
    `the full roster wins against ${basic} and this`,
    "a roster without this wins against the full one",
  );
  for (const id of ids) {
    const narrow = { ...HARD, units: [...new Set([...basic, id])] };
    const lacking = { ...HARD, units: ids.filter((other) => other !== id) };
    printRow(id, winRate(series, HARD, narrow), winRate(series, lacking, HARD));
  }
}

function measureLadder(series: Series): void {
  const names = Object.keys(levels);
  printHead("level", "wins against the one below", "under fog");
  names.slice(1).forEach((name, below) => {
    const rate = (fog: boolean): string =>
      winRate({ ...series, fog }, { name }, { name: names[below] });
    printRow(name, rate(false), rate(true));
  });
}

function measureScripts(series: Series): void {
  const ids = Object.keys(rulesets);
  printHead("hard wins against", ...ids);
  for (const name of Object.keys(scripts)) {
    printRow(name, ...ids.map((ruleset) => winRate({ ...series, ruleset }, HARD, { name })));
  }
}

function measureLineUp(series: Series, names: readonly string[]): void {
  const before = process.cpuUsage();
  const games = playSeries(
    series,
    names.map((name) => ({ name })),
  );
  const seconds = process.cpuUsage(before).user / 1e6;
  const { min, median, max } = spreadOf(games.map(({ turns }) => turns));
  printHead(
    "players",
    "first named wins",
    "turns: least, median, most",
    "orders a turn",
    "refused",
    "CPU a match",
  );
  printRow(
    names.join(", "),
    share(winsIn(games), games),
    `${min}, ${median}, ${max}`,
    spreadOf(games.map(({ orders, seat, turns }) => orders[seat] / turns)).mean.toFixed(1),
    `${sumOf(games, ({ refusals }) => refusals.length)}`,
    `${(seconds / games.length).toFixed(2)} s`,
  );
}

const SECTIONS = new Map([
  ["mirror", measureMirror],
  ["rosters", measureRosters],
  ["ladder", measureLadder],
  ["scripts", measureScripts],
]);

function isLineUp(names: readonly string[]): boolean {
  return [2, 4].includes(names.length) && names.every((name) => Object.hasOwn(players, name));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "100" },
    seed: { type: "string", default: "100001" },
    ruleset: { type: "string", default: TUNED },
  },
});
const series = { ruleset: values.ruleset, games: Number(values.games), seed: Number(values.seed) };
const tasks = positionals.length > 0 ? positionals : [...SECTIONS.keys()];
const isValid =
  Number.isInteger(series.games) &&
  series.games > 0 &&
  Number.isInteger(series.seed) &&
  Object.hasOwn(rulesets, series.ruleset) &&
  tasks.every((task) => SECTIONS.has(task) || isLineUp(task.split(",")));

if (isValid) {
  for (const task of tasks) {
    const section = SECTIONS.get(task);
    if (section) section(series);
    else measureLineUp(series, task.split(","));
  }
} else {
  console.error(
    "Usage: npm run opponents -- [--games N] [--seed N] [--ruleset ID] [SECTION | A,B | A,B,C,D]...",
  );
  console.error(`The sections are ${[...SECTIONS.keys()].join(", ")}, and all of them by default.`);
  console.error(`The players are ${Object.keys(players).join(", ")}.`);
  console.error(`The rule sets are ${Object.keys(rulesets).join(", ")}.`);
  process.exitCode = 2;
}
