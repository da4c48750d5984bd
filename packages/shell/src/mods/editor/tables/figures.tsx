import { isJsonObject } from "@salient/ecs-core";
import { memberShape, valueAt } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/index.ts";
import type { Path } from "../../text/edit-text.ts";
import type { Editing } from "../editing.ts";
import { type Column, isSimple, labelFor, referredIds } from "../fields.ts";
import { Faults } from "./faults.tsx";
import { IdForm } from "./id-form.tsx";
import { IdList, listedIdShape } from "./id-list.tsx";
import { PictureInput } from "./picture-input.tsx";
import { type InputProps, ValueInput } from "./value-input.tsx";

/** With more rows to choose from, a keyed figure has boxes only for those in use. */
const MOST_BOXES = 12;

interface FiguresProps {
  readonly editing: Editing;
  /** The object that has them. */
  readonly path: Path;
  readonly columns: readonly Column[];
  readonly showsFaults?: boolean;
}

/** Values with a label and a description each. Those that need several boxes come last. */
export function Figures({ editing, path, columns, showsFaults }: FiguresProps): VNode {
  const sorted = columns.toSorted((a, b) => Number(isSimple(b)) - Number(isSimple(a)));
  return (
    <div class="mods-figures">
      {sorted.map((column) => (
        <div key={column.path.join()} class={classes("field", !isSimple(column) && "is-wide")}>
          <span class="field-label">{labelFor(column.path)}</span>
          <AnyInput {...column} editing={editing} path={[...path, ...column.path]} />
          {showsFaults && <Faults draft={editing.draft} path={[...path, ...column.path]} />}
          {column.path.length > 0 && <small class="muted">{column.shape.description}</small>}
        </div>
      ))}
    </div>
  );
}

function AnyInput(props: InputProps): VNode {
  if (props.shape.format === "picture") return <PictureInput {...props} />;
  if (props.shape.type === "object") return <Parts {...props} />;
  return listedIdShape(props.shape) ? <IdList {...props} /> : <ValueInput {...props} />;
}

/** A box for each key of an object, or for each row that a keyed figure may name. */
function Parts({ editing, path, shape, isRequired, clears = path }: InputProps): VNode {
  const [added, setAdded] = useState<readonly string[]>([]);
  const { tables, base } = editing.draft;
  const keysIn = (value: unknown): string[] => (isJsonObject(value) ? Object.keys(value) : []);
  const present = keysIn(valueAt(tables, path));
  const offered = shape.properties
    ? Object.keys(shape.properties)
    : referredIds(shape.propertyNames ?? {}, tables);
  const hasAll =
    offered !== undefined && (offered.length <= MOST_BOXES || Boolean(shape.properties));
  // A box stays while it is emptied on the way to another figure.
  const [first] = useState(present);
  const keys = new Set([
    ...(hasAll ? offered : [...keysIn(valueAt(base, path)), ...first, ...added]),
    ...present,
  ]);
  const isLast = (key: string): boolean => !isRequired && present.every((other) => other === key);
  return (
    <div class="mods-parts">
      {[...keys].map((key) => (
        <div key={key} class="mods-part">
          <span aria-hidden="true">{shape.properties ? labelFor([key]) : key}</span>
          <AnyInput
            editing={editing}
            path={[...path, key]}
            shape={memberShape(shape, key)}
            isRequired={false}
            clears={isLast(key) ? clears : undefined}
          />
        </div>
      ))}
      {!hasAll && (
        <IdForm
          label={`Id to add to ${labelFor(path)}`}
          placeholder="another id"
          action="Add"
          offered={offered}
          onSubmit={(id) => setAdded([...added, id])}
        />
      )}
    </div>
  );
}
