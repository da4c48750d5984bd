import { rowTablesOf, shapeOf } from "@salient/runtime";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../../ui/index.ts";
import type { Editing } from "../editing.ts";
import { columnsOf, labelFor } from "../fields.ts";
import { Figures } from "./figures.tsx";
import { RowTable } from "./row-table.tsx";
import "./tables.css";

/** More than these do not fit on one screen, and get buttons that lead to them. */
const FEW_TABLES = 4;

/** An editor for any mode's tables, laid out from its validator. */
export function TablesView({
  editing,
  file,
}: {
  readonly editing: Editing;
  readonly file: string;
}): VNode {
  const { mode } = editing.draft;
  const tables = Object.entries(shapeOf(mode.schemas.tables).properties ?? {});
  const host = useRef<HTMLDivElement>(null);
  const goTo = (index: number): void =>
    host.current?.querySelectorAll("section")[index].scrollIntoView();
  return (
    <div ref={host} class="stack">
      {tables.length > FEW_TABLES && (
        <nav class="row" aria-label="Tables">
          {tables.map(([name], index) => (
            <Button key={name} size="small" variant="ghost" onClick={() => goTo(index)}>
              {labelFor([name])}
            </Button>
          ))}
        </nav>
      )}
      {tables.map(([name, shape]) => {
        const row = rowTablesOf(mode).get(name);
        const columns = shape.properties
          ? columnsOf(shape)
          : [{ path: [], shape, isRequired: true }];
        return (
          <section key={name} class="mods-table">
            <h2 class="eyebrow">{labelFor([name])}</h2>
            <p class="muted">{shape.description}</p>
            {row ? (
              <RowTable {...{ editing, file, row }} table={name} />
            ) : (
              <Figures showsFaults {...{ editing, columns }} path={[name]} />
            )}
          </section>
        );
      })}
    </div>
  );
}
