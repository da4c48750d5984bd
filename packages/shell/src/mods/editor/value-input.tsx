import { formatPath, type Json, type Problem } from "@salient/ecs-core";
import { choicesOf, describeShape, patchBetween, valueAt } from "@salient/runtime";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../ui/index.ts";
import { type Draft, problemsAt, withValue } from "./draft.ts";
import { type Column, labelFor, linesOf, parseTyped, textOf } from "./fields.ts";

export interface Editing {
  readonly draft: Draft;
  onText(text: string): void;
}

/** One value of the tables: marked if the mod changes it, or if it has a problem. */
export function ValueInput({ draft, onText, path, shape, isRequired }: Editing & Column): VNode {
  /** What is in the box while it has the focus, such as "2." on the way to "2.5". */
  const [typed, setTyped] = useState<string | null>(null);
  const [before, value] = [valueAt(draft.base, path), valueAt(draft.tables, path)];
  const isChanged = patchBetween(before, value) !== undefined;
  const [problem] = problemsAt(draft, path);
  const set = (next: Json | undefined): void => onText(withValue(draft, path, next));
  const isNumber = shape.type === "integer" || shape.type === "number";
  const shared = {
    class: classes(
      "input",
      isChanged && "is-changed",
      isNumber && "is-number",
      shape.type === "object" && "is-wide",
    ),
    title: [
      shape.description,
      `Allowed: ${describeShape(shape)}.`,
      isChanged && `Was: ${textOf(before) || "none"}.`,
    ]
      .filter(Boolean)
      .join("\n"),
    "aria-label": labelFor(path),
    "aria-invalid": problem !== undefined,
    "aria-describedby": problem && faultId(problem),
  };
  const typing = {
    value: typed ?? textOf(value),
    placeholder: isRequired ? "" : "–",
    spellcheck: false,
    onBlur: () => setTyped(null),
    onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void {
      setTyped(currentTarget.value);
      set(parseTyped(currentTarget.value, shape));
    },
  };

  if (shape.type === "boolean") {
    const off = isRequired || before !== undefined || shape.default === true ? false : undefined;
    return (
      <input
        {...shared}
        type="checkbox"
        checked={(value ?? shape.default) === true}
        onChange={({ currentTarget }) => set(currentTarget.checked || off)}
      />
    );
  }
  const choices = choicesOf(shape);
  if (choices) {
    const options = [...new Set([...(isRequired ? [] : [undefined]), ...choices, value])];
    return (
      <select
        {...shared}
        value={textOf(value)}
        onChange={({ currentTarget }) => set(options[currentTarget.selectedIndex])}
      >
        {options.map(textOf).map((text) => (
          <option key={text} value={text}>
            {text || "–"}
          </option>
        ))}
      </select>
    );
  }
  if (shape.type === "array" && !shape.prefixItems)
    return <textarea {...shared} {...typing} value={typed ?? linesOf(value)} rows={5} />;
  return (
    <input
      {...shared}
      {...typing}
      inputMode={isNumber ? "decimal" : "text"}
      size={shape.maxLength === 1 || shape.pattern ? 1 : undefined}
    />
  );
}

/** The problems at a path or inside it, for the inputs there to point at. */
export function Faults({
  draft,
  path,
}: {
  readonly draft: Draft;
  readonly path: readonly string[];
}): VNode[] {
  return problemsAt(draft, path).map((problem) => (
    <small key={faultId(problem) + problem.message} id={faultId(problem)} class="mods-fault">
      {problem.path.length > path.length && `${formatPath(problem.path.slice(path.length))}: `}
      {problem.message}
    </small>
  ));
}

function faultId({ path }: Problem): string {
  return `fault-${path.join("-").replaceAll(" ", "_")}`;
}
