import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isLoopback } from "../../online/server-info.ts";
import { Button, Field, toast } from "../ui/index.ts";
import { linkTo } from "./server.ts";

/** A match's link, and a button that copies it. */
export function Invitation({ matchId }: { readonly matchId: string }): VNode {
  const link = linkTo(matchId);
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    field.current?.select();
    if (await copySelection(link.href)) toast("The link is copied.");
    else toast("The browser would not copy the link. It is selected: copy it by hand.", "error");
  };
  return (
    <div class="stack">
      <div class="online-link">
        <Field label="Link to this match" hideLabel>
          <input
            ref={field}
            class="input"
            readOnly
            value={link.href}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Field>
        <Button variant="primary" icon="link" onClick={copy}>
          Copy link
        </Button>
      </div>
      {isLoopback(link.hostname) && (
        <p class="muted online-note">
          This link works on this computer alone. For others, start the server again with{" "}
          <code>--host 0.0.0.0</code> and reload. The match will still be here.
        </p>
      )}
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
