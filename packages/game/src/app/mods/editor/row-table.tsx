import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { memberOf, type Shape } from "../../../files/shape/shape.ts";
import { foldId } from "../../../files/spelling.ts";
import { Button, IconButton, toast } from "../../ui/index.ts";
import { withValue } from "./draft.ts";
import { columnsOf, labelFor, newRow } from "./fields.ts";
import { type Editing, ValueInput } from "./value-input.tsx";

interface RowTableProps extends Editing {
  readonly table: string;
  readonly row: Shape;
}

export function RowTable({ table, row, ...editing }: RowTableProps): VNode {
  const { draft, onText } = editing;
  const columns = columnsOf(row);
  const [before, rows] = [rowsOf(draft.base, table), rowsOf(draft.tables, table)];
  const setRow = (id: string, value: Json | undefined): void =>
    onText(withValue(draft, [table, id], value));
  const add = (id: string): void => {
    if (Object.hasOwn(rows, id)) toast(`There is a row "${id}" already.`, "error");
    else setRow(id, memberOf(before, id) ?? newRow(row, id, Object.values(before)[0]));
  };
  return (
    <>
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
          <tbody>
            {Object.keys({ ...before, ...rows }).map((id) =>
              Object.hasOwn(rows, id) ? (
                <tr key={id}>
                  <th scope="row">{id}</th>
                  {columns.map((column) => (
                    <td key={column.path.join()}>
                      <ValueInput {...editing} {...column} path={[table, id, ...column.path]} />
                    </td>
                  ))}
                  <td>
                    <IconButton
                      icon="trash"
                      size="small"
                      variant="ghost"
                      label={`Remove ${id}`}
                      onClick={() => setRow(id, undefined)}
                    />
                  </td>
                </tr>
              ) : (
                <tr key={id}>
                  <th scope="row">
                    <s>{id}</s>
                  </th>
                  <td colSpan={columns.length} class="muted">
                    Removed
                  </td>
                  <td>
                    <IconButton
                      icon="undo"
                      size="small"
                      variant="ghost"
                      label={`Restore ${id}`}
                      onClick={() => add(id)}
                    />
                  </td>
                </tr>
              ),
            )}
          </tbody>
        </table>
      </div>
      <AddRow table={table} onAdd={add} />
    </>
  );
}

function AddRow({ table, onAdd }: { readonly table: string; onAdd(id: string): void }): VNode {
  const [text, setText] = useState("");
  const submit = (event: TargetedEvent): void => {
    event.preventDefault();
    onAdd(foldId(text));
    setText("");
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="input"
        aria-label={`Id of a new row of ${table}`}
        placeholder="id of a new row"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button type="submit" size="small" icon="plus" disabled={foldId(text) === ""}>
        Add to {labelFor([table])}
      </Button>
    </form>
  );
}

function rowsOf(tables: JsonObject | null, table: string): JsonObject {
  const rows = memberOf(tables, table);
  return isJsonObject(rows) ? rows : {};
}
