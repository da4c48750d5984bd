import { formatNumber, type Replay } from "@salient/runtime";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import Plot from "uplot";
import type { Game } from "../../catalogue.ts";
import type { ModeScreens } from "../../mode-screens.ts";
import { sideColour } from "../../sides.ts";
import { SideBadge } from "../../ui/index.ts";
import { type Trend, trendsOf } from "./standings.ts";
import "uplot/dist/uPlot.min.css";

/** Each side's line has a pattern as well as a colour. */
const DASHES = [[], [6, 3], [2, 3], [8, 3, 2, 3]];
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9].flatMap((n) => [
  n,
  2 * n,
  5 * n,
]);
const figures = new Intl.NumberFormat("en-GB", {
  notation: "compact",
  maximumSignificantDigits: 3,
});

export function Charts({ game, replay }: { readonly game: Game; readonly replay: Replay }): VNode {
  const trends = useMemo(() => trendsOf(game.mode, replay), [replay]);
  return (
    <>
      {trends.map((trend) => (
        <Chart key={trend.title} trend={trend} screens={game.screens} />
      ))}
    </>
  );
}

/** Its caption has the final figures, or those of the turn under the pointer. */
function Chart({
  trend,
  screens,
}: {
  readonly trend: Trend;
  readonly screens: ModeScreens;
}): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [turn, setTurn] = useState<number | null>(null);
  const colours = trend.lines.map(
    (_, player) => screens.playerColour?.(player) ?? sideColour(player),
  );
  const round = screens.roundStanding ?? ((value: number): number => Number(value.toFixed(2)));
  useLayoutEffect(
    () => (host.current ? plot(host.current, trend, colours, setTurn) : undefined),
    [trend],
  );
  return (
    <figure class="chart">
      <figcaption>
        <span class="eyebrow">{turn === null ? trend.title : `Turn ${turn}`}</span>
        {trend.lines.map((line, player) => (
          <SideBadge key={player} player={player} colour={colours[player]}>
            <span class="visually-hidden">{screens.playerName(player)}</span>
            <span class="figure">{formatNumber(round(line.at(turn ?? -1) ?? 0))}</span>
          </SideBadge>
        ))}
      </figcaption>
      <div
        ref={host}
        class="chart-plot"
        role="img"
        aria-label={`Chart of ${trend.title}, turn by turn`}
      />
    </figure>
  );
}

function plot(
  host: HTMLElement,
  { lines }: Trend,
  colours: readonly string[],
  onPoint: (turn: number | null) => void,
): () => void {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const size = (): { width: number; height: number } => ({
    width: host.clientWidth,
    height: host.clientHeight,
  });
  const axis: Plot.Axis = {
    stroke: "#a9b6c6",
    font: `700 ${Math.round(0.85 * rem)}px Rajdhani`,
    grid: { stroke: "#273445", width: 1 },
    ticks: { show: false },
    incrs: WHOLE_STEPS,
    values: (_, marks) => marks.map(figures.format),
  };
  const options: Plot.Options = {
    ...size(),
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    padding: [0.5 * rem, 0.6 * rem, 0, 0],
    scales: {
      x: { time: false },
      y: { range: (_, low, high) => [Math.min(0, low), Math.max(1, high * 1.05)] },
    },
    axes: [
      { ...axis, size: 1.4 * rem, space: 2.5 * rem, grid: { show: false } },
      { ...axis, size: 2.2 * rem, space: 1.1 * rem },
    ],
    series: [
      {},
      ...colours.map((stroke, player) => ({
        stroke,
        width: rem / 8,
        dash: DASHES[player % DASHES.length].map(
          (length) => (length * rem * devicePixelRatio) / 16,
        ),
        points: { show: false },
      })),
    ],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? null)] },
  };
  const chart = new Plot(options, [[...lines[0].keys()], ...lines], host);
  const observer = new ResizeObserver(() => chart.setSize(size()));
  observer.observe(host);
  return () => {
    observer.disconnect();
    chart.destroy();
  };
}
