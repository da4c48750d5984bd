import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { Field } from "./fields.tsx";
import { toast } from "./toast.tsx";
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
  const copy = async (): Promise<void> => {
    field.current?.select();
    if (await copySelection(link)) toast("The link is copied.", "success");
    else toast("The browser would not copy the link. It is selected: copy it by hand.", "error");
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

async function copySelection(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Without HTTPS, as on a home network, a page has the old way alone.
    return document.execCommand("copy");
  }
}
