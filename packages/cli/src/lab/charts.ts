import type { SeriesSummary } from "@salient/game";
import { botNames, type EqualGoldTable, printable } from "@salient/runtime";
import { BarChart, HeatmapChart, ScatterChart } from "echarts/charts";
import { GridComponent, VisualMapContinuousComponent } from "echarts/components";
import { type EChartsCoreOption, init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";

use([
  BarChart,
  HeatmapChart,
  ScatterChart,
  GridComponent,
  VisualMapContinuousComponent,
  SVGRenderer,
]);

const COLOURS = {
  text: "#eef2f6",
  line: "#35465c",
  panel: "#273445",
  brass: "#e8b44c",
  win: "#2a6fb8",
  loss: "#b8501a",
};
const WIDTH = 520;
const FULL_WIDTH = 1100;
/** More names than this do not fit side by side. */
const UPRIGHT_LABELS = 12;
const ROW_HEIGHT = 32;
const AXIS_HEIGHT = 56;
const HISTOGRAM_HEIGHT = 200;
const HISTOGRAM_BARS = 15;

const axis = {
  nameLocation: "middle",
  nameGap: 26,
  nameTextStyle: { color: COLOURS.text },
  axisLabel: { color: COLOURS.text },
  axisLine: { lineStyle: { color: COLOURS.line } },
  splitLine: { lineStyle: { color: COLOURS.line } },
};
const bar = { type: "bar", color: COLOURS.brass, barMaxWidth: 20 };

/** An SVG picture for each of the summary's tables, by the table's id. */
export function summaryCharts(summary: SeriesSummary<string>): Record<string, string> {
  const seats = summary.winsBySeat.map((_, seat) => `player ${seat}`);
  const priced = summary.ledger.filter(
    ({ damage, damagePerGold }) => damage > 0 && damagePerGold !== null,
  );
  return {
    bots: rateChart(botNames(summary), summary.winRates),
    seats: rateChart(seats, summary.winRatesBySeat),
    reasons: barChart("games", Object.entries(summary.reasons)),
    lengths: lengthChart(summary),
    ledger:
      priced.length > 0
        ? barChart(
            "damage per gold",
            priced.map(({ row, damagePerGold }) => [row, damagePerGold ?? 0]),
          )
        : "",
  };
}

/** Each rate is a dot on a bar that spans its confidence interval. */
export function rateChart(names: readonly string[], rates: SeriesSummary["winRates"]): string {
  const span = { ...bar, stack: "interval", barMaxWidth: 8 };
  return render(heightFor(names), {
    xAxis: { ...axis, min: 0, max: 100, axisLabel: { ...axis.axisLabel, formatter: "{value}%" } },
    yAxis: categories(names),
    series: [
      { ...span, color: "transparent", data: rates.map(({ low }) => low * 100) },
      { ...span, data: rates.map(({ low, high }) => (high - low) * 100) },
      {
        type: "scatter",
        color: COLOURS.text,
        symbolSize: 14,
        itemStyle: { opacity: 1 },
        data: rates.map(({ rate }) => rate * 100),
      },
    ],
  });
}

function barChart(name: string, entries: readonly (readonly [string, number])[]): string {
  const sorted = entries.toSorted(([, a], [, b]) => b - a);
  return render(heightFor(sorted), {
    xAxis: { ...axis, name },
    yAxis: categories(sorted.map(([label]) => label)),
    series: [{ ...bar, data: sorted.map(([, value]) => value) }],
  });
}

function lengthChart({ lengths, turns: { min, max } }: SeriesSummary<string>): string {
  const step = Math.ceil((max - min + 1) / HISTOGRAM_BARS);
  const counts = new Array<number>(Math.floor((max - min) / step) + 1).fill(0);
  for (const [turns, games] of Object.entries(lengths))
    counts[Math.floor((Number(turns) - min) / step)] += games;
  return render(HISTOGRAM_HEIGHT, {
    xAxis: {
      ...axis,
      name: "turns",
      type: "category",
      data: counts.map((_, index) => min + index * step),
    },
    yAxis: { ...axis, minInterval: 1 },
    series: [{ ...bar, barMaxWidth: 26, data: counts }],
  });
}

export function fightsChart({ units, margins }: EqualGoldTable): string {
  const cells = margins.flatMap((row, a) =>
    row.flatMap((margin, b) =>
      margin === null ? [] : [[b, a, Math.sign(margin) * Math.round(Math.abs(margin) * 100)]],
    ),
  );
  const everyLabel = {
    ...axis.axisLabel,
    interval: 0,
    rotate: units.length > UPRIGHT_LABELS ? 45 : 0,
  };
  return render(
    heightFor(units),
    {
      xAxis: { ...categories(units), inverse: false, position: "top", axisLabel: everyLabel },
      yAxis: categories(units),
      visualMap: {
        type: "continuous",
        show: false,
        min: -100,
        max: 100,
        inRange: { color: [COLOURS.loss, COLOURS.panel, COLOURS.win] },
      },
      series: [{ type: "heatmap", data: cells, label: { show: true, color: COLOURS.text } }],
    },
    FULL_WIDTH,
  );
}

function categories(names: readonly string[]): object {
  return { ...axis, type: "category", inverse: true, data: names.map(printable) };
}

function heightFor(rows: readonly unknown[]): number {
  return rows.length * ROW_HEIGHT + AXIS_HEIGHT;
}

function render(height: number, option: EChartsCoreOption, width: number = WIDTH): string {
  const chart = init(null, null, { renderer: "svg", ssr: true, width, height });
  chart.setOption({
    animation: false,
    grid: { left: 8, right: 20, top: 10, bottom: 8 },
    ...option,
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
