import {
  equalGoldTable,
  formatNumber,
  summariseSeries,
  summaryTables,
  type TextTable,
} from "@salient/runtime";
import type { VNode } from "preact";
import { sideColour } from "../../sides.ts";
import { Alert } from "../../ui/index.ts";
import { describeImbalance } from "./imbalance.ts";
import type { Trial } from "./trial.ts";

const STRONGEST_TINT = 55;

export function TrialView({
  trial: { title, series, findings },
}: {
  readonly trial: Trial;
}): VNode {
  const { isRunning, records, fought, fights, fault } = findings.value;
  const summary = records.length > 0 ? summariseSeries(series, records) : undefined;
  const tables = summary ? summaryTables(summary) : [];
  const state = isRunning ? "Playing" : records.length < series.games ? "Stopped" : "Done";
  const isFighting = fought && !fights;
  const [done, total] = isFighting ? fought : [records.length, series.games];
  const noun = isFighting ? "fights" : "games";
  return (
    <section class="lab-trial">
      <h2>{title}</h2>
      <div>
        <progress aria-label={`Progress: ${title}`} max={total} value={done} />
        <small class="muted">
          {state}: {formatNumber(done)} of {formatNumber(total)} {noun}
        </small>
        {describeImbalance(summary?.ledger ?? []).map((sentence) => (
          <p key={sentence} class="lab-note">
            {sentence}
          </p>
        ))}
      </div>
      {fault && <Alert>{fault}</Alert>}
      {fights && <Figures table={equalGoldTable(fights)} tints={fights.margins} />}
      {tables.map((table) => (
        <Figures key={table.id} table={table} />
      ))}
    </section>
  );
}

interface FiguresProps {
  readonly table: TextTable;
  /** From -1 to 1 for each figure. */
  readonly tints?: readonly (readonly (number | null)[])[];
}

function Figures({ table: { title, head, rows, notes }, tints }: FiguresProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and so needs the keyboard
    <div class="mods-scroll" tabIndex={0}>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td
                  key={head[column + 1]}
                  style={{ background: tintOf(tints?.[row][column] ?? 0) }}
                >
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {notes?.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
    </div>
  );
}

function tintOf(margin: number): string {
  const colour = sideColour(margin > 0 ? 0 : 1);
  return `color-mix(in srgb, ${colour} ${Math.abs(margin) * STRONGEST_TINT}%, transparent)`;
}
