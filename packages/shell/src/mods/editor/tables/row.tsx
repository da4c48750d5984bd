import { patchBetween, valueAt } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classes, IconButton } from "../../../ui/index.ts";
import type { Path } from "../../text/edit-text.ts";
import { problemsAt } from "../draft.ts";
import type { Editing } from "../editing.ts";
import { type Column, labelFor, summaryOf } from "../fields.ts";
import { Faults } from "./faults.tsx";
import { Figures } from "./figures.tsx";
import { setPicture, Thumbnail } from "./picture-input.tsx";
import { ValueInput } from "./value-input.tsx";

interface RowProps {
  readonly editing: Editing;
  readonly table: string;
  readonly id: string;
  readonly columns: readonly Column[];
  readonly folded: readonly Column[];
  /** A `stray` row is in the file, and cannot be in the tables. */
  readonly state: "present" | "removed" | "stray";
  /** Removes the row, or restores it. */
  onToggle(): void;
  onPaste(event: ClipboardEvent, column: number): void;
}

/** A line of columns. The other keys are told in words beneath it, and open into a form. */
export function Row({
  editing,
  table,
  id,
  columns,
  folded,
  state,
  onToggle,
  onPaste,
}: RowProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const { draft } = editing;
  const path = [table, id];
  const hasMore = state === "present" && folded.length > 0;
  const isRemoved = state === "removed";
  const traits = hasMore ? traitsOf(editing, path, folded) : [];
  const pictureKey = hasMore && folded.find(({ shape }) => shape.format === "picture");
  const onDrop = ({ dataTransfer }: DragEvent): void => {
    const file = dataTransfer?.files[0];
    if (file && pictureKey) setPicture({ editing, path: [...path, ...pictureKey.path] }, file);
  };
  const beneath = (content: VNode): VNode => (
    <tr>
      <td colSpan={columns.length + 2}>
        <div class="mods-beneath">{content}</div>
      </td>
    </tr>
  );
  return (
    <tbody data-takes-pictures={pictureKey ? "" : undefined} onDrop={onDrop}>
      <tr>
        <th scope="row">
          <div class="mods-id">
            {hasMore && (
              <IconButton
                icon={isOpen ? "down" : "forward"}
                size="small"
                variant="ghost"
                label={`More of ${id}`}
                aria-expanded={isOpen}
                onClick={() => setOpen(!isOpen)}
              />
            )}
            {isRemoved ? <s>{id}</s> : <span>{id}</span>}
          </div>
        </th>
        {state === "present" ? (
          columns.map((column, index) => (
            <td
              key={column.path.join()}
              class="mods-cell"
              onPaste={(event) => onPaste(event, index)}
            >
              <ValueInput {...column} editing={editing} path={[...path, ...column.path]} />
            </td>
          ))
        ) : (
          <td colSpan={columns.length} class="muted">
            {isRemoved && "Removed"}
          </td>
        )}
        <td class="mods-row-end">
          <IconButton
            icon={isRemoved ? "undo" : "trash"}
            size="small"
            variant="ghost"
            label={`${isRemoved ? "Restore" : "Remove"} ${id}`}
            onClick={onToggle}
          />
        </td>
      </tr>
      {hasMore && isOpen && beneath(<Figures editing={editing} path={path} columns={folded} />)}
      {!isOpen &&
        traits.length > 0 &&
        beneath(
          <button type="button" class="mods-traits" onClick={() => setOpen(true)}>
            {traits}
          </button>,
        )}
      {problemsAt(draft, path).length > 0 && beneath(<Faults draft={draft} path={path} />)}
    </tbody>
  );
}

/** The folded keys that the row has, or that the mod took from it. */
function traitsOf(editing: Editing, row: Path, folded: readonly Column[]): VNode[] {
  const { base, tables } = editing.draft;
  return folded.flatMap(({ path, shape }) => {
    const [before, value] = [base, tables].map((values) => valueAt(values, [...row, ...path]));
    const isChanged = patchBetween(before, value) !== undefined;
    if (value === undefined && !isChanged) return [];
    if (shape.format === "picture" && value !== undefined)
      return <Thumbnail key={path.join()} editing={editing} path={[...row, ...path]} />;
    return (
      <span key={path.join()} class={classes(isChanged && "is-changed")}>
        <b>{labelFor(path)}</b> {summaryOf(value) || "–"}{" "}
      </span>
    );
  });
}
