// The controls for single values.

import crosshair from "virtual:icon/crosshair";
import { useSignal } from "@preact/signals";
import type { Cell } from "@salient/ecs-core";
import { Field, IconButton, NumberField, Select } from "@salient/shell";
import type { VNode } from "preact";
import type { Choice } from "../../../editor/fields.ts";

interface TextProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly value: string;
  readonly maxLength?: number;
  readonly placeholder?: string;
  /** Makes it a box of so many lines. */
  readonly rows?: number;
  /** Hears of each keystroke. */
  onInput?(text: string): void;
  /** Hears once the text is finished. */
  onChange?(text: string): void;
}

/** It shows what is being typed until it loses the focus, however the file comes to spell that. */
export function TextField(props: TextProps): VNode {
  const { value, rows, maxLength, placeholder, onInput, onChange } = props;
  const typed = useSignal<string | null>(null);
  type Typed = { readonly currentTarget: { readonly value: string } };
  const box = {
    class: "input",
    maxLength,
    placeholder,
    value: typed.value ?? value,
    onInput({ currentTarget }: Typed): void {
      typed.value = currentTarget.value;
      onInput?.(currentTarget.value);
    },
    onChange: ({ currentTarget }: Typed): void => onChange?.(currentTarget.value),
    onBlur(): void {
      typed.value = null;
    },
  };
  return <Field {...props}>{rows ? <textarea {...box} rows={rows} /> : <input {...box} />}</Field>;
}

interface FigureProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly isWhole?: boolean;
  onChange(value: number): void;
}

/** Too large a number counts as the largest. Too small a one may be on its way to another. */
export function FigureField({ onChange, isWhole = true, ...field }: FigureProps): VNode {
  const { min = -Infinity, max = Infinity } = field;
  const pass = (value: number): void => {
    if (value >= min && (!isWhole || Number.isInteger(value))) onChange(Math.min(value, max));
  };
  return <NumberField {...field} step={isWhole ? 1 : 0.001} onChange={pass} />;
}

interface TileProps {
  readonly label: string;
  readonly value: Cell;
  readonly isPicking: boolean;
  onChange(value: Cell): void;
  onPick(): void;
}

export function TileField({ label, value: [x, y], isPicking, onChange, onPick }: TileProps): VNode {
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="editor-tile">
        <FigureField
          label="x"
          hideLabel
          value={x}
          min={0}
          max={9999}
          onChange={(to) => onChange([to, y])}
        />
        <FigureField
          label="y"
          hideLabel
          value={y}
          min={0}
          max={9999}
          onChange={(to) => onChange([x, to])}
        />
        <IconButton
          icon={crosshair}
          label="Choose on the map"
          pressed={isPicking}
          onClick={onPick}
        />
      </div>
    </fieldset>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly value: string;
  readonly choices: readonly Choice[];
  onChange(value: string): void;
}

/** A value that is none of the choices is shown as it is, and not as the first of them. */
export function ChoiceField({ choices, ...field }: ChoiceProps): VNode {
  const { value } = field;
  const isKnown = choices.some((choice) => choice.value === value);
  return (
    <Select
      {...field}
      options={isKnown ? choices : [{ value, label: value || "Choose…" }, ...choices]}
    />
  );
}
