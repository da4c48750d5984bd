import { modLabels } from "@salient/runtime";
import type { InputHTMLAttributes, VNode } from "preact";
import { Field } from "../../ui/index.ts";
import { creditsOf, labelOf } from "../mod-stack.ts";
import { editText } from "../text/edit-text.ts";
import type { Editing } from "./editing.ts";
import { useTyping } from "./use-typing.ts";

type Label = Parameters<typeof labelOf>[1];

const ABOUT = { description: "Description", author: "Author", version: "Version" } as const;

interface LabelInputProps extends Pick<InputHTMLAttributes, "aria-label" | "placeholder"> {
  readonly editing: Editing;
  readonly of: Label;
}

export function LabelInput({ editing: { draft, edit }, of, ...rest }: LabelInputProps): VNode {
  const typing = useTyping(draft, labelOf({ name: "", content: draft.text }, of), (typed, group) =>
    edit((now) => editText(now, now.text, [of], typed || undefined), group),
  );
  return <input class="input" disabled={!draft.tables} {...rest} {...typing} />;
}

/** What a mod says of itself, beside its name. */
export function About({ editing }: { readonly editing: Editing }): VNode {
  const { mode, text } = editing.draft;
  const file = { name: "", content: text };
  const said = [labelOf(file, "description"), creditsOf(file)].filter(Boolean).join(" · ");
  const keys = (Object.keys(ABOUT) as (keyof typeof ABOUT)[]).filter(
    (key) => key in modLabels(mode).shape,
  );
  return (
    <details class="mods-about">
      <summary class="muted">{said || "Description, author and version"}</summary>
      <div class="mods-figures">
        {keys.map((key) => (
          <Field key={key} label={ABOUT[key]}>
            <LabelInput editing={editing} of={key} />
          </Field>
        ))}
      </div>
    </details>
  );
}
