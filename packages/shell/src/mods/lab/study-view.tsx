import { hashJson, type Mode } from "@salient/ecs-core";
import { pointsTable, type SweepPoint, type UsableMods, valueAt } from "@salient/runtime";
import type { VNode } from "preact";
import { Alert, Button } from "../../ui/index.ts";
import type { Study } from "./study.ts";

export interface LabProps {
  readonly mode: Mode;
  readonly stack: UsableMods;
  /** Writes a value into the mod that is being edited. */
  onApply(path: readonly string[], value: number): void;
}

export function StudyView({ study, stack, onApply }: LabProps & { readonly study: Study }): VNode {
  const { path, tables } = study;
  const { isRunning, played, planned, result, fault } = study.progress.value;
  const name = path.join(".");
  const apply = (value: number, variant: "primary" | "plain"): VNode => (
    <Button
      size="small"
      variant={variant}
      disabled={valueAt(stack.tables, path) === value}
      onClick={() => onApply(path, value)}
    >
      {valueAt(stack.tables, path) === value ? `Now ${value}` : `Apply ${value}`}
    </Button>
  );
  const table = result && pointsTable(name, result.points);
  return (
    <section class="lab-trial lab-study">
      <h2>{name}</h2>
      <div>
        <progress aria-label={`Games played: ${name}`} max={planned} value={played} />
        <small class="muted">
          {isRunning ? "Playing" : result ? "Done" : "Stopped"}: {played} of {planned} games
        </small>
      </div>
      {fault && <Alert>{fault}</Alert>}
      {result && (
        <p class="row">
          {result.verdict} {result.best !== undefined && apply(result.best, "primary")}
        </p>
      )}
      {hashJson(tables) !== hashJson(stack.tables) && (
        <p class="lab-note">The mods have changed since this run.</p>
      )}
      {table && (
        <div class="mods-scroll">
          <table>
            <caption>{table.title}</caption>
            <thead>
              <tr>
                {[path.at(-1), ...table.head.slice(1), "0 to 100%"].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {result.points.map((point, row) => (
                <tr key={point.value}>
                  <th scope="row">{point.value}</th>
                  {table.rows[row].slice(1).map((cell, column) => (
                    <td key={table.head[column + 1]}>{cell}</td>
                  ))}
                  <td class="lab-chart">
                    <Interval {...point} />
                  </td>
                  <td>{apply(point.value, "plain")}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}

/** The rate within its interval, and a line at a half. Down the table, they make a chart. */
function Interval({ rate, low, high }: SweepPoint): VNode {
  const at = (share: number): string => `${share * 100}%`;
  return (
    <svg aria-hidden="true">
      <line x1="50%" x2="50%" y2="100%" stroke="var(--muted)" />
      <line x1={at(low)} x2={at(high)} y1="50%" y2="50%" stroke="var(--brass)" stroke-width="3" />
      <circle cx={at(rate)} cy="50%" r="5" fill="var(--brass-light)" />
    </svg>
  );
}
