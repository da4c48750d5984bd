import { BarChart } from "echarts/charts";
import { GridComponent, TitleComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import type { SuiteResult } from "../figure.ts";

use([BarChart, GridComponent, TitleComponent, SVGRenderer]);

const TEXT = { color: "#eef2f6", fontSize: 13 };

/** An SVG bar chart of how many times faster the engine is, in each suite that compares it. */
export function speedUpChart(results: readonly SuiteResult[]): string {
  const bars = results.flatMap(({ name, figures }) =>
    figures
      .filter(({ label }) => label.startsWith("engine against"))
      .map(({ label, value }) => ({
        name: `${name}\n${label.replace("engine ", "")}`,
        value: Number(value.toPrecision(3)),
      })),
  );
  const chart = init(null, null, {
    renderer: "svg",
    ssr: true,
    width: 900,
    height: 90 + 38 * bars.length,
  });
  chart.setOption({
    animation: false,
    backgroundColor: "#121821",
    title: {
      text: "How many times faster the engine is. Under 1, it is slower.",
      left: "center",
      top: 12,
      textStyle: { ...TEXT, fontSize: 16 },
    },
    grid: { left: 470, right: 50, top: 50, bottom: 36 },
    xAxis: { type: "value", axisLabel: TEXT, splitLine: { lineStyle: { color: "#273445" } } },
    yAxis: { type: "category", inverse: true, data: bars.map(({ name }) => name), axisLabel: TEXT },
    series: [
      {
        type: "bar",
        color: "#e8b44c",
        data: bars,
        label: { show: true, position: "right", ...TEXT },
      },
    ],
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
