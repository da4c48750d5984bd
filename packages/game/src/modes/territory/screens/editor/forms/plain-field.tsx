import { type Json, NOBODY } from "@salient/ecs-core";
import { branchesOf } from "@salient/runtime/kit";
import { Select, toast } from "@salient/shell";
import type { ComponentChildren, VNode } from "preact";
import { choicesFor, formOf, keyOf, kindOf, type Slot } from "../../../editor/fields.ts";
import { isCell, type Path, playersOf, withValue } from "../../../editor/map-file.ts";
import { followRename, kindMentionedBy, type NameKind } from "../../../editor/names.ts";
import { playerName } from "../../words.ts";
import type { Editor } from "../state/editor.ts";
import { inPlainWords } from "../state/wording.ts";
import { ChoiceField, FigureField, TextField, TileField } from "./inputs.tsx";
import { fieldLabel } from "./labels.ts";

export interface FormProps {
  readonly editor: Editor;
  readonly slot: Slot;
  readonly value: Json | undefined;
  readonly hideLabel?: boolean;
  /** Changes with the same `group` are undone together. */
  onChange(value: Json | undefined, group?: string): void;
}

const HOW_TO_NAME: Readonly<Record<NameKind, string>> = {
  area: "Draw an area first, with the Area tool.",
  piece: "Name a piece first: choose it with the Select tool, and add a name.",
  objective: "No objective has an id yet.",
  trigger: "No trigger has an id yet.",
};

/** The field for a value that has no parts. */
export function PlainField(props: FormProps): VNode {
  return (
    <>
      <Control {...props} />
      <Faults editor={props.editor} path={props.slot.path} />
    </>
  );
}

function Control({ editor, slot, value, hideLabel, onChange }: FormProps): VNode {
  const { path } = slot;
  const { type, minimum, maximum, maxLength } = formOf(slot, value);
  const labelled = { label: fieldLabel(path), hideLabel };
  const text = typeof value === "string" ? value : "";
  const group = path.join("/");
  const file = editor.file.value;
  switch (kindOf(slot)) {
    case "tile": {
      const isPicking = editor.picking.value?.group === group;
      const onPick = (): void => {
        editor.picking.value = isPicking ? null : { group, take: onChange };
      };
      const cell = isCell(value) ? value : ([0, 0] as const);
      return (
        <TileField
          {...{ ...labelled, isPicking, onPick }}
          value={cell}
          onChange={(to) => onChange(to, group)}
        />
      );
    }
    case "player": {
      const player = typeof value === "number" ? value : NOBODY;
      const neutral = branchesOf(slot.shape).some((branch) => branch.type === "null")
        ? [NOBODY]
        : [];
      const sides = new Set([...playersOf(file).keys(), ...neutral, player]);
      const options = [...sides].map((side) => ({ value: side, label: playerName(side) }));
      return (
        <Select
          {...labelled}
          value={player}
          options={options}
          onChange={(side) => onChange(side === NOBODY ? null : side)}
        />
      );
    }
    case "choice": {
      const choices = choicesFor(slot, { file, tables: editor.tables });
      const wanted = choices.length === 0 ? kindMentionedBy(keyOf(path)) : undefined;
      return (
        <ChoiceField
          {...labelled}
          value={text}
          choices={choices}
          hint={wanted && HOW_TO_NAME[wanted]}
          onChange={(id) => onChange(id)}
        />
      );
    }
    case "name":
      return (
        <TextField
          {...labelled}
          value={text}
          maxLength={maxLength}
          onChange={(name) => rename(editor, path, text, name)}
        />
      );
    case "text":
      return (
        <TextField
          {...labelled}
          value={text}
          maxLength={maxLength}
          rows={keyOf(path) === "text" ? 2 : undefined}
          onInput={(typed) => onChange(typed, group)}
        />
      );
    default:
      return (
        <FigureField
          {...labelled}
          value={Number(value) || 0}
          min={minimum}
          max={maximum}
          isWhole={type === "integer"}
          onChange={(figure) => onChange(figure, group)}
        />
      );
  }
}

/** What spoke of the old name follows it. */
function rename(editor: Editor, path: Path, from: string, typed: string): void {
  const to = typed.trim().toLowerCase();
  if (to === "") return void toast("A name cannot be empty. Remove it with its cross.", "error");
  const kind =
    keyOf(path) === "name" ? "piece" : path[0] === "objectives" ? "objective" : "trigger";
  editor.edit((file) => followRename(withValue(file, path, to), kind, from, to));
}

/** The problems of the value at this very path. */
export function Faults({ editor, path }: { editor: Editor; path: Path }): ComponentChildren {
  return editor.findings.value
    .filter((finding) => finding.path.join("/") === path.join("/"))
    .map(({ message, severity }) => (
      <p key={message} class={`editor-fault editor-${severity}`}>
        {inPlainWords(message)}
      </p>
    ));
}
