import type { Json } from "@salient/ecs-core";
import { describeShape, memberOf, type Shape, writeSheet } from "@salient/runtime";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, download, toast } from "../../../ui/index.ts";
import { deleteKey } from "../../text/edit-text.ts";
import { isStray, problemsAt } from "../draft.ts";
import type { Editing } from "../editing.ts";
import { type Column, labelFor, layOut, newRow, rowsOf } from "../fields.ts";
import { IdForm } from "./id-form.tsx";
import { pasteCells } from "./paste-cells.ts";
import { Row } from "./row.tsx";

interface RowTableProps {
  readonly editing: Editing;
  readonly file: string;
  readonly table: string;
  readonly row: Shape;
}

/** What it takes to restore a row as it was. */
interface Removal {
  readonly file: string;
  readonly id: string;
  readonly figures: Json | undefined;
  /** The mod's text on either side of the removal. */
  readonly before: string;
  readonly after: string;
}

export function RowTable({ editing, file, table, row }: RowTableProps): VNode {
  const { draft, edit, set } = editing;
  const [before, rows] = [rowsOf(draft.base, table), rowsOf(draft.tables, table)];
  // From the rows under the mod, so that no column comes or goes while it is edited.
  const { columns, folded } = useMemo(() => layOut(row, before), [row, draft.base]);
  const [allRemovals, setRemovals] = useState<readonly Removal[]>([]);
  const removals = allRemovals.filter((removal) => removal.file === file);
  const strays = problemsAt(draft, [table])
    .filter((problem) => problem.path.length === 2 && isStray(draft, problem))
    .map(({ path }) => String(path[1]));
  const present = Object.keys({ ...before, ...rows });
  const ids = [...new Set([...present, ...strays, ...removals.map(({ id }) => id)])];

  function add(id: string): void {
    const removal = removals.findLast((candidate) => candidate.id === id);
    if (Object.hasOwn(rows, id)) toast(`There is a row "${id}" already.`, "error");
    else if (removal?.after === draft.text) edit(() => removal.before);
    else {
      const model = Object.values(before).at(0) ?? Object.values(rows).at(0);
      set([table, id], removal?.figures ?? memberOf(before, id) ?? newRow(row, id, model));
    }
  }

  function remove(id: string): void {
    const after = set([table, id], undefined);
    setRemovals([...allRemovals, { file, id, figures: rows[id], before: draft.text, after }]);
  }

  const paste = (event: ClipboardEvent, column: number, id?: string): void => {
    const headings = columns.slice(column).map(({ path }) => path.join("."));
    const live = ids.filter((other) => Object.hasOwn(rows, other));
    pasteCells(event, editing, {
      table,
      headings,
      ids: id ? live.slice(live.indexOf(id)) : undefined,
    });
  };
  const rowOf = (id: string): VNode => {
    const state = Object.hasOwn(rows, id) ? "present" : strays.includes(id) ? "stray" : "removed";
    const toggles = {
      present: () => remove(id),
      removed: () => add(id),
      stray: () => edit(({ mode, text }) => deleteKey(mode, text, [table, id])),
    };
    return (
      <Row
        key={id}
        {...{ editing, table, id, columns, folded, state }}
        onToggle={toggles[state]}
        onPaste={(event, column) => paste(event, column, id)}
      />
    );
  };
  const exportSheet = (): void =>
    download(`${table}.csv`, writeSheet(draft.mode, draft.tables ?? {}, table), "text/csv");
  return (
    <>
      {ids.length > 0 && (
        <div class="mods-scroll">
          <table>
            <thead>
              <tr>
                <th scope="col">id</th>
                {columns.map(({ path, shape }) => (
                  <th key={path.join()} scope="col" title={shape.description}>
                    {labelFor(path)}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            {ids.map(rowOf)}
          </table>
        </div>
      )}
      <div class="row mods-table-foot" onPaste={(event) => paste(event, 0)}>
        <IdForm
          label={`Id of a new row of ${table}`}
          placeholder="id of a new row"
          action={`Add to ${labelFor([table])}`}
          onSubmit={add}
        />
        <Button
          size="small"
          variant="ghost"
          icon="download"
          aria-label={`Export ${table}.csv`}
          onClick={exportSheet}
        >
          {table}.csv
        </Button>
      </div>
      {ids.length > 0 && <Legend columns={columns} />}
    </>
  );
}

function Legend({ columns }: { readonly columns: readonly Column[] }): VNode {
  return (
    <details class="muted">
      <summary>What the columns mean</summary>
      {columns.map(({ path, shape }) => (
        <p key={path.join()}>
          <strong>{labelFor(path)}</strong> ({describeShape(shape)}). {shape.description}
        </p>
      ))}
    </details>
  );
}
