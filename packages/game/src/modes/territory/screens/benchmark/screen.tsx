import {
  Alert,
  Button,
  copySelected,
  Loading,
  NumberField,
  Page,
  Panel,
  report,
  Segmented,
} from "@salient/shell";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type BattleChoice, MOST_UNITS } from "./endless-battle.ts";
import figures from "./figures.json" with { type: "json" };
import type { Meter } from "./meter.ts";
import { type Readings, runBattle } from "./run-battle.ts";
import "./screen.css";

const FEWEST_UNITS = 20;
/** Setting a battle up holds the page for a moment, so it waits until the typing stops. */
const TYPING_MS = 400;

const count = (value: number): string => value.toLocaleString("en");
const PRESETS = figures.presets.map((value) => ({ value, label: count(value) }));
const LAYOUTS = [
  { value: "intermixed", label: "Intermixed" },
  { value: "front", label: "At a front" },
] as const;

export function BenchmarkScreen(): VNode {
  const [units, setUnits] = useState(PRESETS[1].value);
  const [layout, setLayout] = useState<BattleChoice["layout"]>("intermixed");
  const [readings, setReadings] = useState<Readings | null>(null);
  const host = useRef<HTMLDivElement>(null);
  const isValid = Number.isInteger(units) && units >= FEWEST_UNITS && units <= MOST_UNITS;

  useEffect(() => {
    const stopper = new AbortController();
    const timer = setTimeout(() => {
      if (!host.current || !isValid) return;
      runBattle(host.current, { units, layout }, stopper.signal, setReadings).catch(
        (cause: unknown) => report("The battle could not be shown.", cause),
      );
    }, TYPING_MS);
    setReadings(null);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [units, layout, isValid]);

  return (
    <Page title="Benchmark">
      <div class="benchmark">
        <div class="benchmark-board" ref={host} role="img" aria-label="The battle">
          {isValid && !readings && <Loading />}
        </div>
        <div class="stack">
          <Panel title="Battle">
            <div class="stack">
              <Segmented<number>
                label="Usual sizes"
                value={units}
                options={PRESETS}
                onChange={setUnits}
              />
              <NumberField
                label="Units"
                value={units}
                min={FEWEST_UNITS}
                max={MOST_UNITS}
                onChange={setUnits}
              />
              {!isValid && (
                <Alert>
                  Choose a whole number from {FEWEST_UNITS} to {count(MOST_UNITS)}.
                </Alert>
              )}
              <Segmented<BattleChoice["layout"]>
                label="Armies"
                value={layout}
                options={LAYOUTS}
                onChange={setLayout}
              />
            </div>
          </Panel>
          {readings && <Figures readings={readings} layout={layout} />}
        </div>
      </div>
    </Page>
  );
}

interface FiguresProps {
  readonly readings: Readings;
  readonly layout: BattleChoice["layout"];
}

function Figures({ readings, layout }: FiguresProps): VNode {
  const { side, turn, alive } = readings;
  const result = useRef<HTMLDivElement>(null);
  const copy = async (): Promise<void> => {
    const selection = getSelection();
    if (!result.current || !selection) return;
    selection.selectAllChildren(result.current);
    await copySelected("result", `${selection}\n${navigator.userAgent}`);
  };
  return (
    <Panel title="On this machine">
      <div class="stack">
        <div ref={result}>
          <p class="muted">
            Turn {turn}: {count(alive)} units on {side} x {side}, {layout}
          </p>
          <table class="benchmark-figures">
            <thead>
              <tr>
                <td />
                <th scope="col">Median</th>
                <th scope="col">9 in 10</th>
              </tr>
            </thead>
            <tbody>
              <Row name="Turn time" meter={readings.turnMs} unit="ms" />
              {[...readings.systemMs].map(([name, meter]) => (
                <Row key={name} name={name} meter={meter} unit="ms" isPart />
              ))}
              <Row name="Copy to the board" meter={readings.copyMs} unit="ms" />
              <Row name="Frame script time" meter={readings.frameMs} unit="ms" />
              <Row name="Draw calls" meter={readings.drawCalls} />
            </tbody>
          </table>
        </div>
        <Button onClick={copy}>Copy the result</Button>
      </div>
    </Panel>
  );
}

interface RowProps {
  readonly name: string;
  readonly meter: Meter;
  readonly unit?: string;
  /** It is a part of the row above. */
  readonly isPart?: boolean;
}

function Row({ name, meter, unit, isPart }: RowProps): VNode {
  const show = (value: number): string => (unit ? `${value.toFixed(1)} ${unit}` : count(value));
  return (
    <tr data-part={isPart}>
      <th scope="row">{name}</th>
      <td class="figure">{show(meter.quantile(0.5))}</td>
      <td class="figure">{show(meter.quantile(0.9))}</td>
    </tr>
  );
}
