import type { Frame } from "@salient/renderer";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Picture } from "./picture.tsx";
import "./picture-choice.css";

export interface PictureOption<Value> {
  readonly value: Value;
  readonly label: string;
  readonly frame: Frame;
}

interface PictureChoiceProps<Value> {
  readonly label: string;
  readonly value: Value | undefined;
  readonly options: readonly PictureOption<Value>[];
  onChange(value: Value): void;
}

/** Radio buttons that are pictures, for choosing a map or a level. */
export function PictureChoice<Value extends string | number>(
  props: PictureChoiceProps<Value>,
): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{props.label}</legend>
      <div class="picture-choice">
        {props.options.map(({ value, label, frame }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <Picture frame={frame} />
            <span class="figure">{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
