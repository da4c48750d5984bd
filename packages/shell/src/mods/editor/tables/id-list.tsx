import type { Json } from "@salient/ecs-core";
import { branchesOf, memberShape, type Shape, valueAt } from "@salient/runtime";
import type { VNode } from "preact";
import { Checkbox } from "../../../ui/index.ts";
import { labelFor, referredIds, summaryOf } from "../fields.ts";
import { type InputProps, marksOf } from "./value-input.tsx";

/** The shape of the ids, if the value may be a list of one table's rows. */
export function listedIdShape(shape: Shape): Shape | undefined {
  return branchesOf(shape)
    .filter(({ type }) => type === "array")
    .map((list) => memberShape(list, 0))
    .find(({ refersTo }) => refersTo);
}

/** A tick for each row that may be listed, after a choice of whatever else the value may be. */
export function IdList(props: InputProps): VNode {
  const { editing, path, shape, isRequired } = props;
  const value = valueAt(editing.draft.tables, path);
  const offered = referredIds(listedIdShape(shape) ?? {}, editing.draft.tables) ?? [];
  const listed = Array.isArray(value) ? value.map(String) : undefined;
  const hasFlag = branchesOf(shape).some(({ type }) => type === "boolean");
  const options: (Json | undefined)[] = [
    ...(isRequired ? [] : [undefined]),
    ...(hasFlag ? [true, false] : []),
    listed ?? offered,
  ];
  const nameOf = (option: Json | undefined): string =>
    Array.isArray(option) ? "only these" : summaryOf(option) || "–";
  const toggle = (id: string, isOn: boolean, ids: string[]): string =>
    editing.set(path, isOn ? [...ids, id] : ids.filter((other) => other !== id));
  return (
    <div class="mods-parts">
      <select
        {...marksOf(props)}
        value={nameOf(value)}
        onChange={({ currentTarget }) => editing.set(path, options[currentTarget.selectedIndex])}
      >
        {options.map(nameOf).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      {listed && (
        <fieldset class="mods-parts" aria-label={`The list of ${labelFor(path)}`}>
          {[...new Set([...offered, ...listed])].map((id) => (
            <Checkbox
              key={id}
              label={id}
              value={listed.includes(id)}
              onChange={(isOn) => toggle(id, isOn, listed)}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}
