// A form for any value of a scenario, by its schema.
import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import { branchesOf, choicesOf, type Shape } from "@salient/runtime/kit";
import { Button, Checkbox, classes, IconButton } from "@salient/shell";
import type { VNode } from "preact";
import {
  firstValue,
  formOf,
  inFull,
  keyOf,
  kindOf,
  memberOf,
  type Surroundings,
} from "../../../editor/fields.ts";
import { listOf } from "../../../editor/names.ts";
import { nameOf } from "../../../name-of.ts";
import type { Editor } from "../state/editor.ts";
import { ChoiceField } from "./inputs.tsx";
import { fieldLabel, kindLabel } from "./labels.ts";
import { Faults, type FormProps, PlainField } from "./plain-field.tsx";
import "./forms.css";

const NONE = "";
/** A place is a tile or an area, and never both. */
const RIVALS: Readonly<Record<string, string | undefined>> = { at: "area", area: "at" };

export function surroundingsOf(editor: Editor): Surroundings {
  return { file: editor.file.value, tables: editor.tables };
}

export function ValueForm(props: FormProps): VNode {
  const kind = kindOf(props.slot);
  if (kind === "condition" || kind === "action") return <KindsForm {...props} family={kind} />;
  if (kind === "object" || kind === "order") return <ObjectForm {...props} />;
  return kind === "list" ? <ListForm {...props} /> : <PlainField {...props} />;
}

/** A condition or an action: its key says what kind it is. */
function KindsForm(props: FormProps & { readonly family: "condition" | "action" }): VNode {
  const { editor, slot, family, onChange } = props;
  const value = isJsonObject(props.value) ? props.value : {};
  const used = Object.keys(value);
  const all = Object.keys(formOf(slot, value).properties ?? {});
  const swap = (old: string, key: string): void => {
    const first =
      key === NONE ? {} : { [key]: firstValue(memberOf(slot, value, key), surroundingsOf(editor)) };
    onChange({ ...value, [old]: undefined, ...first });
  };
  return (
    <div class="editor-form">
      {(used.length > 0 ? used : [NONE]).map((key, index) => (
        <div key={index} class="editor-form">
          <ChoiceField
            label={nameOf(family, {})}
            hideLabel
            value={key}
            choices={[
              ...(family === "condition" ? [{ value: NONE, label: "At once" }] : []),
              ...all
                .filter((other) => other === key || !used.includes(other))
                .map((other) => ({ value: other, label: kindLabel(family, other) })),
            ]}
            onChange={(chosen) => swap(key, chosen)}
          />
          {key !== NONE && <ValueForm {...memberProps(props, value, key)} hideLabel />}
        </div>
      ))}
      <Faults editor={editor} path={slot.path} />
    </div>
  );
}

/** The keys that it must have or has, and a button for each of the others. */
export function ObjectForm(props: FormProps): VNode {
  const { editor, slot, onChange } = props;
  const value = inFull(slot, props.value);
  const { properties = {}, required = [] } = formOf(slot, value);
  const keys = Object.keys(properties);
  const isShown = (key: string): boolean => required.includes(key) || value[key] !== undefined;
  const spare = keys.filter((key) => !isShown(key));
  const add = (key: string): void => {
    const first = firstValue(memberOf(slot, value, key), surroundingsOf(editor));
    const rival = RIVALS[key];
    onChange({ ...value, ...(rival && { [rival]: undefined }), [key]: first });
  };
  return (
    <div class="editor-fields">
      {keys.filter(isShown).map((key) => {
        const member = memberProps(props, value, key);
        const label = fieldLabel(member.slot.path);
        const kind = kindOf(member.slot);
        const remove = (): void => onChange({ ...value, [key]: undefined });
        if (key === "order") return <OrderChoice key={key} {...props} value={value} />;
        if (kind === "flag")
          return (
            <Checkbox
              key={key}
              label={label}
              value={value[key] === true}
              onChange={(isOn) => member.onChange(isOn || undefined)}
            />
          );
        const isNested = kind === "condition" || kind === "list";
        return (
          <div key={key} class={classes("editor-field", `editor-field-${kind}`)}>
            {isNested && <span class="field-label">{label}</span>}
            <ValueForm {...member} />
            {!required.includes(key) && (
              <Button
                class="editor-drop"
                variant="ghost"
                icon="close"
                aria-label={`Remove ${label}`}
                onClick={remove}
              />
            )}
          </div>
        );
      })}
      <div class="editor-more">
        {spare.map((key) => (
          <Button
            key={key}
            variant="ghost"
            icon="plus"
            aria-label={`Add ${fieldLabel([...slot.path, key])}`}
            onClick={() => add(key)}
          >
            {fieldLabel([...slot.path, key])}
          </Button>
        ))}
      </div>
      <Faults editor={editor} path={slot.path} />
    </div>
  );
}

/** Each order has fields of its own. */
function OrderChoice({
  editor,
  slot,
  value,
  onChange,
}: FormProps & { readonly value: JsonObject }): VNode {
  const nameIn = ({ properties }: Shape): string => `${properties && choicesOf(properties.order)}`;
  const forms = new Map(branchesOf(slot.shape).map((form) => [nameIn(form), form]));
  const choose = (order: string): void => {
    const first = inFull(slot, firstValue(slot, surroundingsOf(editor), forms.get(order)));
    onChange({ ...first, player: value.player });
  };
  const choices = [...forms.keys()].map((order) => ({ value: order, label: nameOf(order, {}) }));
  return (
    <ChoiceField
      label="Order"
      value={`${value.order ?? NONE}`}
      choices={choices}
      onChange={choose}
    />
  );
}

function ListForm({ editor, slot, value, onChange }: FormProps): VNode {
  const items = listOf(value);
  const { minItems = 0, maxItems = Infinity } = formOf(slot, value);
  const next = memberOf(slot, value, items.length);
  const noun =
    ["action", "condition"].find((kind) => kind === kindOf(next)) ?? `to ${keyOf(slot.path)}`;
  return (
    <div class="editor-form">
      {items.map((item, index) => (
        <div key={index} class="editor-item">
          <ValueForm
            editor={editor}
            slot={memberOf(slot, value, index)}
            value={item}
            hideLabel
            onChange={(changed = null, group) => onChange(items.with(index, changed), group)}
          />
          {items.length > minItems && (
            <div class="editor-item-buttons">
              <IconButton
                icon="up"
                label="Move up"
                variant="ghost"
                size="small"
                disabled={index === 0}
                onClick={() => onChange(movedUp(items, index))}
              />
              <IconButton
                icon="trash"
                label="Remove"
                variant="ghost"
                size="small"
                onClick={() => onChange(items.toSpliced(index, 1))}
              />
            </div>
          )}
        </div>
      ))}
      <Button
        size="small"
        icon="plus"
        disabled={items.length >= maxItems}
        onClick={() => onChange([...items, firstValue(next, surroundingsOf(editor))])}
      >
        Add {noun}
      </Button>
    </div>
  );
}

export function movedUp(items: readonly Json[], index: number): Json[] {
  return items.toSpliced(index - 1, 2, items[index], items[index - 1]);
}

function memberProps(
  { editor, slot, onChange }: FormProps,
  value: JsonObject,
  key: string,
): FormProps {
  return {
    editor,
    slot: memberOf(slot, value, key),
    value: value[key],
    onChange: (changed, group) => onChange({ ...value, [key]: changed }, group),
  };
}
