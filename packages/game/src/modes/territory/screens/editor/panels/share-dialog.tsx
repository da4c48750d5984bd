import { messageOf } from "@salient/runtime/kit";
import { Alert, Button, Checkbox, CopyLink, Dialog, useAsync } from "@salient/shell";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { figure, listed } from "../../words.ts";
import { asDraft } from "../state/draft.ts";
import type { Editor } from "../state/editor.ts";
import { exportMap, host, linkTo } from "../state/ways-out.ts";

/** The length of address that HTTP asks all programs to handle (RFC 9110, section 4.1). */
const SAFE_LINK_LENGTH = 8000;

export function ShareDialog({
  editor,
  onClose,
}: {
  readonly editor: Editor;
  onClose(): void;
}): VNode {
  const { mods } = editor.rules.value;
  const [hasMods, setHasMods] = useState(true);
  const own = editor.draft.value;
  const draft = useMemo(() => (hasMods ? asDraft(own.withActiveMods()) : own), [own, hasMods]);
  const link = useAsync(() => linkTo(draft), draft);
  const putOnline = (): void => {
    onClose();
    host(editor);
  };
  return (
    <Dialog title="Share" onClose={onClose}>
      <div class="stack">
        {mods.length > 0 && (
          <Checkbox
            label={`Write ${listed(mods)} into the file and the link`}
            value={hasMods}
            onChange={setHasMods}
          />
        )}
        {link.status === "failed" && <Alert>{messageOf(link.error)}</Alert>}
        {link.status === "ready" && (
          <>
            <CopyLink label="Link" link={link.value} />
            <p class="muted">
              The link holds the whole map, and opens a copy of it in the editor. Nothing is
              uploaded.
              {link.value.length > SAFE_LINK_LENGTH &&
                ` At ${figure(link.value.length)} characters, some programs will cut it off: the file is safer.`}
            </p>
          </>
        )}
        <div class="row">
          <Button icon="download" onClick={() => exportMap(draft)}>
            Export the file
          </Button>
          <Button icon="globe" onClick={putOnline}>
            Host it online
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
