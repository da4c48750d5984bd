import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { copySelected } from "./copy-selected.ts";
import { Field } from "./fields.tsx";
import "./copy-link.css";

/** A link to pass on, beside a button that copies it. `label` names it for screen readers. */
export function CopyLink({
  label,
  link,
}: {
  readonly label: string;
  readonly link: string;
}): VNode {
  const field = useRef<HTMLInputElement>(null);
  const copy = (): Promise<void> => {
    field.current?.select();
    return copySelected("link", link);
  };
  return (
    <div class="copy-link">
      <Field label={label} hideLabel>
        <input
          ref={field}
          class="input"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Field>
      <Button variant="primary" icon="link" onClick={copy}>
        Copy link
      </Button>
    </div>
  );
}
