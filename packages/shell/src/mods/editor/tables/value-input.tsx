import type { Json } from "@salient/ecs-core";
import { branchesOf, choicesOf, describeShape, patchBetween, valueAt } from "@salient/runtime";
import type { VNode } from "preact";
import { classes } from "../../../ui/index.ts";
import type { Path } from "../../text/edit-text.ts";
import { problemsAt } from "../draft.ts";
import type { Editing } from "../editing.ts";
import {
  type Column,
  labelFor,
  linesOf,
  parseTyped,
  referredIds,
  summaryOf,
  textOf,
} from "../fields.ts";
import { useTyping } from "../use-typing.ts";
import { faultId } from "./faults.tsx";

export interface InputProps extends Column {
  readonly editing: Editing;
  /** What goes when this is emptied: by default itself, but an object whose last key it is. */
  readonly clears?: Path;
}

/** One value of the tables, in one box. */
export function ValueInput(props: InputProps): VNode {
  const { editing, path, shape, isRequired, clears = path } = props;
  const { draft } = editing;
  const value = valueAt(draft.tables, path);
  const set = (next: Json | undefined, group?: object): string =>
    editing.set(next === undefined ? clears : path, next, group);
  const isList = shape.type === "array" && !shape.prefixItems;
  const typing = useTyping(draft, isList ? linesOf(value) : textOf(value), (typed, group) =>
    set(parseTyped(typed, shape), group),
  );
  const marks = marksOf(props);

  if (shape.type === "boolean" && (isRequired || shape.default !== undefined)) {
    return (
      <input
        {...marks}
        type="checkbox"
        checked={(value ?? shape.default) === true}
        onChange={({ currentTarget }) => set(currentTarget.checked)}
      />
    );
  }
  const choices =
    shape.type === "boolean"
      ? [true, false]
      : (choicesOf(shape) ?? referredIds(shape, draft.tables));
  if (choices) {
    const options = [...new Set([...(isRequired ? [] : [undefined]), ...choices, value])];
    return (
      <select
        {...marks}
        value={summaryOf(value)}
        onChange={({ currentTarget }) => set(options[currentTarget.selectedIndex])}
      >
        {options.map(summaryOf).map((text) => (
          <option key={text} value={text}>
            {text || "–"}
          </option>
        ))}
      </select>
    );
  }
  const box = { ...marks, ...typing, placeholder: isRequired ? "" : "–", spellcheck: false };
  if (isList) return <textarea {...box} rows={5} />;
  const isPositive =
    (shape.type === "integer" || shape.type === "number") && (shape.minimum ?? -1) >= 0;
  return (
    <input
      {...box}
      inputMode={isPositive ? "decimal" : "text"}
      size={shape.maxLength === 1 || shape.pattern ? 1 : undefined}
    />
  );
}

/** A box's name, and its marks: whether the mod changes it, and whether it has a problem. */
export function marksOf({
  editing: { draft },
  path,
  shape,
}: InputProps): Record<string, string | boolean | undefined> {
  const before = valueAt(draft.base, path);
  const isChanged = patchBetween(before, valueAt(draft.tables, path)) !== undefined;
  const [problem] = problemsAt(draft, path);
  const isNumber = branchesOf(shape).some(({ type }) => type === "integer" || type === "number");
  const notes = [
    shape.description,
    `Allowed: ${describeShape(shape)}.`,
    isChanged && `Was: ${summaryOf(before) || "none"}.`,
  ];
  return {
    class: classes("input", isChanged && "is-changed", isNumber && "is-number"),
    title: notes.filter(Boolean).join("\n"),
    "aria-label": labelFor(path),
    "aria-invalid": problem !== undefined,
    "aria-describedby": problem && faultId(problem),
  };
}
