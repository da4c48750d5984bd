import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes.ts";
import "./fields.css";

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers alone. */
  readonly hideLabel?: boolean;
  readonly hint?: ComponentChildren;
}

interface Control<Value> extends Labelled {
  readonly value: Value;
  readonly disabled?: boolean;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends Control<Value> {
  readonly options: readonly { readonly value: Value; readonly label: string }[];
}

/** A label above one control. Give a bare `input` or `textarea` the class `input`. */
export function Field(props: Labelled & { readonly children: ComponentChildren }): VNode {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span class={classes("field-label", props.hideLabel && "visually-hidden")}>
          {props.label}
        </span>
        {props.children}
      </label>
      {props.hint && <small class="muted">{props.hint}</small>}
    </div>
  );
}

interface NumberFieldProps extends Control<number> {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
}

/** Reports every number typed, in range or not: the caller refuses it, and can say why. */
export function NumberField(props: NumberFieldProps): VNode {
  const { value, onChange, min, max, step, disabled } = props;
  const typed = useSignal<string | null>(null);
  const atFocus = useSignal(value);
  return (
    <Field {...props}>
      <input
        class="input"
        type="number"
        {...{ min, max, step, disabled }}
        value={typed.value ?? value}
        onFocus={() => {
          atFocus.value = value;
        }}
        onInput={({ currentTarget: { value: text, valueAsNumber } }) => {
          typed.value = text;
          // An emptied field goes back to what it held, and not to the last digit that was deleted.
          onChange(Number.isFinite(valueAsNumber) ? valueAsNumber : atFocus.peek());
        }}
        onBlur={() => {
          typed.value = null;
        }}
      />
    </Field>
  );
}

export function Select<const Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const { value, options, onChange, disabled } = props;
  return (
    <Field {...props}>
      <select
        class="input"
        value={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A few choices side by side. They are radio buttons, so the arrow keys move between them. */
export function Segmented<const Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="field" disabled={props.disabled}>
      <legend class={classes("field-label", props.hideLabel && "visually-hidden")}>
        {props.label}
      </legend>
      <div class="segmented">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <small class="muted">{props.hint}</small>}
    </fieldset>
  );
}

export function Checkbox({ label, value, disabled, onChange }: Control<boolean>): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
