import type { SeriesSummary } from "@salient/game";
import {
  describeFault,
  describeSeries,
  type EqualGoldTable,
  equalGoldTable,
  type SweepPoint,
  summaryTables,
  type TextTable,
} from "@salient/runtime";
import { html, raw } from "hono/html";
import { fightsChart, rateChart, summaryCharts } from "./charts.ts";

export interface Report {
  readonly game: string;
  readonly mods: readonly string[];
  readonly summary: SeriesSummary<string>;
  readonly fights?: EqualGoldTable;
}

type Markup = ReturnType<typeof html>;

const STYLE = `
  body { margin: 0 auto; padding: 1.5rem; max-width: 72rem; background: #121821; color: #eef2f6; font: 15px/1.5 system-ui, sans-serif }
  h1 { margin: 0; color: #e8b44c }
  h2 { margin: 0 0 .5rem; font-size: 1.05rem }
  main { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)) }
  section { padding: 1rem; border-radius: 8px; background: #1b2430; overflow-x: auto }
  #overview, #fights, #ledger, #points { grid-column: 1 / -1 }
  #ledger, #points { display: grid; grid-template-columns: subgrid; align-items: start }
  #ledger h2, #points h2 { grid-column: 1 / -1 }
  svg { width: 100%; height: auto }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .25rem .5rem; border-top: 1px solid #273445; text-align: right }
  th:first-child { text-align: left }
  tbody th { font-weight: normal }`;

/** One page that needs no script and no network. The `html` tag escapes all that a mod names. */
export function renderReport({ game, mods, summary, fights }: Report): string {
  const charts = summaryCharts(summary);
  const sections = summaryTables(summary).map((table) => section(table, charts[table.id]));
  if (fights) sections.push(section(equalGoldTable(fights), fightsChart(fights)));
  const faults = summary.faults?.map(describeFault) ?? [];
  return page(
    `${game} balance report`,
    [`${rulesOf(mods)}; ${describeSeries(summary)}.`, ...faults],
    sections,
  );
}

/** A win rate at each of several values, under some lines that say what was played. */
export function renderPoints(
  title: string,
  lines: readonly string[],
  table: TextTable,
  points: readonly SweepPoint[],
): string {
  const chart = rateChart(
    points.map(({ value }) => String(value)),
    points,
  );
  return page(title, lines, [section(table, chart)]);
}

/** One chart, over tables that have none of their own. */
export function renderFigures(
  title: string,
  lines: readonly string[],
  chart: string,
  tables: readonly TextTable[],
): string {
  const overview = html`<section id="overview" aria-hidden="true">${raw(chart)}</section>`;
  return page(title, lines, [overview, ...tables.map((table) => section(table, ""))]);
}

export function rulesOf(mods: readonly string[]): string {
  return mods.length > 0 ? `Mods: ${mods.join(", ")}` : "Default tables";
}

function page(title: string, lines: readonly string[], sections: readonly Markup[]): string {
  return String(html`<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${raw(STYLE)}</style>
</head>
<body>
<header><h1>${title}</h1>${lines.map(paragraph)}</header>
<main>${sections}</main>
</body>
</html>
`);
}

function section({ id, title, head, rows, notes = [] }: TextTable, chart: string): Markup {
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<section id="${id}">
<h2>${title}</h2>
<div aria-hidden="true">${raw(chart)}</div>
<table><thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead><tbody>${body}</tbody></table>${notes.map(paragraph)}
</section>`;
}

function paragraph(text: string): Markup {
  return html`<p>${text}</p>`;
}
