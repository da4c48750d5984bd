import type { Mode } from "@salient/ecs-core";
import { type Shape, shapeOf } from "@salient/runtime";
import type { VNode } from "preact";
import { columnsOf, labelFor, rowShapeOf } from "./fields.ts";
import { RowTable } from "./row-table.tsx";
import { type Editing, Faults, ValueInput } from "./value-input.tsx";

/** An editor for any mode's tables, laid out from its validator. */
export function TablesView({ mode, ...editing }: Editing & { readonly mode: Mode }): VNode {
  return (
    <>
      {Object.entries(shapeOf(mode.schemas.tables).properties ?? {}).map(([name, shape]) => {
        const row = rowShapeOf(shape);
        return (
          <section key={name} class="mods-table">
            <h2 class="eyebrow">{labelFor([name])}</h2>
            <p class="muted">{shape.description}</p>
            {row ? (
              <RowTable table={name} row={row} {...editing} />
            ) : (
              <Figures name={name} shape={shape} {...editing} />
            )}
          </section>
        );
      })}
    </>
  );
}

function Figures({
  name,
  shape,
  ...editing
}: Editing & { readonly name: string; readonly shape: Shape }): VNode {
  const columns = shape.properties ? columnsOf(shape) : [{ path: [], shape, isRequired: true }];
  return (
    <div class="mods-figures">
      {columns.map((column) => (
        <div key={column.path.join()} class="field">
          <span class="field-label">{labelFor(column.path)}</span>
          <ValueInput {...editing} {...column} path={[name, ...column.path]} />
          <Faults draft={editing.draft} path={[name, ...column.path]} />
          {column.shape !== shape && <small class="muted">{column.shape.description}</small>}
        </div>
      ))}
    </div>
  );
}
