import type { Json, Mode } from "@salient/ecs-core";
import { useMemo } from "preact/hooks";
import { toast } from "../../ui/index.ts";
import { rewrite, textBefore } from "../history.ts";
import { addMod, blankMod, updateMod } from "../library.ts";
import { type StackedMod, switchMod, switchOn } from "../mod-stack.ts";
import type { Path } from "../text/edit-text.ts";
import { type Draft, readDraft, withText, withValue } from "./draft.ts";

/** The mod in the editor, and the ways to change it. Each returns the new text. */
export interface Editing {
  readonly draft: Draft;
  /**
   * Edits that share a `group` are one step to undo. Each starts from the text before the first,
   * so that "5" and "50" on the way to "500" leave no trace.
   */
  edit(change: (draft: Draft) => string, group?: object): string;
  set(path: Path, value: Json | undefined, group?: object): string;
}

export interface EditorProps {
  readonly mode: Mode;
  readonly mods: readonly StackedMod[];
  /** With none, the editor shows the rule set, and the first change begins a mod. */
  readonly selected?: StackedMod;
  readonly ruleset?: string;
  onSelect(name: string): void;
}

export function useEditing({ mode, mods, selected, ruleset, onSelect }: EditorProps): Editing {
  const file = selected ?? blankMod(mode);
  const earlier = mods.slice(0, selected ? mods.indexOf(selected) : 0).filter(({ isOn }) => isOn);
  const draft = useMemo(
    () => readDraft(mode, earlier, file, ruleset),
    [mode, ruleset, JSON.stringify([...earlier, selected].map((mod) => mod?.own ?? mod?.served))],
  );

  /** A page cannot write to a served file, so a copy takes its place. */
  function begin(): string {
    const name = addMod(file.name, mode.id, draft.text);
    if (selected?.served) {
      switchMod(selected, false);
      updateMod(name, { copyOf: selected.served.name });
      switchOn(name);
      toast(`You are now changing a copy. ${selected.served.name} is as it was, and unticked.`);
    }
    onSelect(name);
    return name;
  }

  const edit: Editing["edit"] = (change, group) => {
    const name = selected?.own ? selected.name : begin();
    const begun = textBefore(name, group);
    const text = change(begun === undefined ? draft : withText(draft, begun));
    rewrite(name, text, group);
    updateMod(name, { madeOn: ruleset });
    return text;
  };
  const set: Editing["set"] = (path, value, group) =>
    edit((now) => withValue(now, path, value), group);
  return { draft, edit, set };
}
