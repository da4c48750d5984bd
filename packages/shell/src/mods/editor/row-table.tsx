import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import { describeShape, foldId, memberOf, type Shape } from "@salient/runtime";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton, toast } from "../../ui/index.ts";
import { problemsAt, withValue } from "./draft.ts";
import { type Column, columnsOf, figuresFirst, labelFor, newRow } from "./fields.ts";
import { type Editing, Faults, ValueInput } from "./value-input.tsx";

interface RowTableProps extends Editing {
  readonly table: string;
  readonly row: Shape;
}

export function RowTable({ table, row, ...editing }: RowTableProps): VNode {
  const { draft, onText } = editing;
  const columns = figuresFirst(columnsOf(row));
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
            {Object.keys({ ...before, ...rows }).map((id) => {
              const isRemoved = !Object.hasOwn(rows, id);
              const onToggle = (): void => (isRemoved ? add(id) : setRow(id, undefined));
              return <Row key={id} {...editing} {...{ table, id, columns, isRemoved, onToggle }} />;
            })}
          </tbody>
        </table>
      </div>
      <AddRow table={table} onAdd={add} />
      <Legend columns={columns} />
    </>
  );
}

interface RowProps extends Editing {
  readonly table: string;
  readonly id: string;
  readonly columns: readonly Column[];
  readonly isRemoved: boolean;
  /** Removes the row, or restores it. */
  onToggle(): void;
}

function Row({ table, id, columns, isRemoved, onToggle, ...editing }: RowProps): VNode {
  const cells = columns.map((column) => (
    <td key={column.path.join()}>
      <ValueInput {...editing} {...column} path={[table, id, ...column.path]} />
    </td>
  ));
  const label = `${isRemoved ? "Restore" : "Remove"} ${id}`;
  return (
    <>
      <tr>
        <th scope="row">{isRemoved ? <s>{id}</s> : id}</th>
        {isRemoved ? (
          <td colSpan={columns.length} class="muted">
            Removed
          </td>
        ) : (
          cells
        )}
        <td>
          <IconButton
            icon={isRemoved ? "undo" : "trash"}
            size="small"
            variant="ghost"
            label={label}
            onClick={onToggle}
          />
        </td>
      </tr>
      {problemsAt(editing.draft, [table, id]).length > 0 && (
        <tr>
          <td colSpan={columns.length + 2}>
            <Faults draft={editing.draft} path={[table, id]} />
          </td>
        </tr>
      )}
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

function rowsOf(tables: JsonObject | null, table: string): JsonObject {
  const rows = memberOf(tables, table);
  return isJsonObject(rows) ? rows : {};
}
