import { isJsonObject, type JsonObject } from "@salient/ecs-core";
import {
  DEFAULT_SEED,
  describePrice,
  describeSweep,
  findPrice,
  type SeriesPlan,
  stepsBetween,
  sweep,
  valueAt,
} from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Alert, NumberField, Select } from "../../ui/index.ts";
import { BotChoice, optionsOf, RunButton } from "./controls.tsx";
import { runsOf } from "./runs.ts";
import { startStudy } from "./study.ts";
import { type LabProps, StudyView } from "./study-view.tsx";

/** A row that has a price, by its table and id. */
type Ware = readonly [table: string, id: string];

const GAMES = [4, 10, 40, 100, 400];
const MOST_VALUES = 25;
const CHANGED_SIDE = "changed v not";

export function SweepForm(props: LabProps): VNode {
  const { mode, stack } = props;
  const { tables } = stack;
  const kept = runsOf(mode).sweep;
  const { ware, plan, fields } = useStudyFields(props, kept.value?.path);
  const [wantedKey, setKey] = useState(kept.value?.path.slice(2).join(".") ?? "cost");
  const keys = figuresIn(valueAt(tables, ware));
  const key = keys.includes(wantedKey) ? wantedKey : "cost";
  const path = [...ware, ...key.split(".")];
  const [edited, setRange] = useState<Range & { readonly of: string }>();
  const range = edited?.of === `${path}` ? edited : rangeAround(Number(valueAt(tables, path) ?? 0));
  const pairs = factionPairs(tables);
  const [sides, setSides] = useState(CHANGED_SIDE);
  const fault = rangeFault(range);
  const run = (): void => {
    const values = stepsBetween(range.from, range.to, range.step);
    kept.value = startStudy(mode, { tables, path }, async (play) => {
      const found = await sweep(
        mode,
        { ...plan, factions: pairs.get(sides) },
        { path, values },
        play,
      );
      return { points: found.points, verdict: `${describeSweep(found)}.` };
    });
  };
  return (
    <>
      <p class="muted">
        At each value of one figure, a side that has the change plays one that does not.
      </p>
      <div class="lab-controls">
        {fields.ware}
        <Select
          label="Figure"
          value={key}
          options={optionsOf(keys)}
          onChange={(chosen) => setKey(chosen)}
        />
        {(["from", "to", "step"] as const).map((end) => (
          <NumberField
            key={end}
            label={end}
            value={range[end]}
            onChange={(value) => setRange({ ...range, of: `${path}`, [end]: value })}
          />
        ))}
        {pairs.size > 0 && (
          <Select
            label="Sides"
            value={sides}
            options={optionsOf([CHANGED_SIDE, ...pairs.keys()])}
            onChange={(chosen) => setSides(chosen)}
          />
        )}
        {fields.bots}
        <RunButton
          isRunning={kept.value?.progress.value.isRunning ?? false}
          disabled={fault !== null}
          onRun={run}
          onCancel={() => kept.value?.cancel()}
        />
      </div>
      {fault && <Alert>{fault}</Alert>}
      {kept.value && <StudyView {...props} study={kept.value} />}
    </>
  );
}

export function PriceForm(props: LabProps): VNode {
  const { mode, stack } = props;
  const kept = runsOf(mode).price;
  const { ware, plan, fields } = useStudyFields(props, kept.value?.path);
  const run = (): void => {
    kept.value = startStudy(
      mode,
      { tables: stack.tables, path: [...ware, "cost"] },
      async (play) => {
        const found = await findPrice(mode, plan, ware[1], play);
        const { cost, low, high } = found.fair;
        const best = low !== null && high !== null ? cost : undefined;
        return { points: found.points, verdict: describePrice(found), best };
      },
    );
  };
  return (
    <>
      <p class="muted">
        A side that may buy it plays one that may not, at about 13 costs in three rounds. The fair
        price is where its advantage ends.
      </p>
      <div class="lab-controls">
        {fields.ware}
        {fields.bots}
        <RunButton
          isRunning={kept.value?.progress.value.isRunning ?? false}
          onRun={run}
          onCancel={() => kept.value?.cancel()}
        />
      </div>
      {kept.value && <StudyView {...props} study={kept.value} />}
    </>
  );
}

/** What both studies ask for. They begin with the row of the `last` path that was studied. */
function useStudyFields(
  { mode, stack: { tables } }: LabProps,
  last: readonly string[] = [],
): { ware: Ware; plan: SeriesPlan<string>; fields: Record<"ware" | "bots", VNode> } {
  const wares = new Map(waresIn(tables).map((ware) => [ware.join("."), ware]));
  const [wanted, setWanted] = useState(last.slice(0, 2).join("."));
  const [level, setLevel] = useState("normal");
  const [games, setGames] = useState(GAMES[1]);
  const ware = wares.get(wanted) ?? [...wares.values()][0];
  const bots = (
    <>
      <BotChoice mode={mode} label="Bots" value={level} onChange={setLevel} />
      <Select
        label="Games at each"
        value={games}
        options={optionsOf(GAMES)}
        onChange={(count) => setGames(count)}
      />
    </>
  );
  const options = [...wares].map(([value, [, id]]) => ({ value, label: id }));
  return {
    ware,
    plan: { tables, bots: [level, level], games, firstSeed: DEFAULT_SEED },
    fields: {
      ware: (
        <Select
          label="Unit or building"
          value={ware.join(".")}
          options={options}
          onChange={(chosen) => setWanted(chosen)}
        />
      ),
      bots,
    },
  };
}

function waresIn(tables: JsonObject): Ware[] {
  return Object.entries(tables).flatMap(([table, rows]) =>
    keysOf(rows)
      .filter((id) => typeof valueAt(rows, [id, "cost"]) === "number")
      .map((id): Ware => [table, id]),
  );
}

/** The dotted paths of the numbers in a row. */
function figuresIn(row: unknown): string[] {
  return Object.entries(isJsonObject(row) ? row : {}).flatMap(([key, value]) =>
    typeof value === "number" ? key : figuresIn(value).map((inner) => `${key}.${inner}`),
  );
}

function factionPairs({ factions }: JsonObject): Map<string, string[]> {
  const ids = keysOf(factions);
  return new Map(
    ids.flatMap((a) => ids.filter((b) => b !== a).map((b) => [`${a} v ${b}`, [a, b]])),
  );
}

function keysOf(value: unknown): string[] {
  return isJsonObject(value) ? Object.keys(value) : [];
}

interface Range {
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

/** Five values, with the present one in the middle where there is room below it. */
function rangeAround(value: number): Range {
  const step = Number.isInteger(value) ? Math.max(1, Math.round(value / 5)) : 0.1;
  const from = value > 2 * step ? value - 2 * step : value;
  return { from: Number(from.toFixed(3)), to: Number((from + 4 * step).toFixed(3)), step };
}

function rangeFault({ from, to, step }: Range): string | null {
  if (step <= 0 || to < from) return "The values must go upwards, by a step above 0.";
  return (to - from) / step < MOST_VALUES
    ? null
    : `A sweep has at most ${MOST_VALUES} values. Take a larger step.`;
}
