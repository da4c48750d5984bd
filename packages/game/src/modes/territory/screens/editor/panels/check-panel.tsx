import { formatPath } from "@salient/ecs-core";
import { Icon } from "@salient/shell";
import type { VNode } from "preact";
import type { Finding } from "../../../editor/findings.ts";
import type { Editor, Tab } from "../state/editor.ts";
import { inPlainWords } from "../state/wording.ts";
import { FairnessPanel } from "./fairness-panel.tsx";

const MISSION_KEYS = ["title", "briefing", "objectives", "triggers", "bots", "victory"];

export function CheckPanel({ editor }: { readonly editor: Editor }): VNode {
  const findings = editor.findings.value;
  return (
    <>
      <h2>Problems</h2>
      {findings.length === 0 && <p class="muted">None. The map is ready to play.</p>}
      <ul class="editor-entries">
        {findings.map((finding, index) => (
          <li key={index}>
            <FindingButton editor={editor} finding={finding} />
          </li>
        ))}
      </ul>
      <FairnessPanel editor={editor} />
    </>
  );
}

/** Says what is wrong, and leads to where it can be mended. */
export function FindingButton({
  editor,
  finding,
}: {
  readonly editor: Editor;
  readonly finding: Finding;
}): VNode {
  const { severity, message, path } = finding;
  return (
    <button
      type="button"
      class={`editor-problem editor-${severity}`}
      onClick={() => goTo(editor, finding)}
    >
      <Icon icon="warning" />
      <span>
        <span class="visually-hidden">{severity}: </span>
        {inPlainWords(message)} <small class="muted">{formatPath(path)}</small>
      </span>
    </button>
  );
}

function goTo(editor: Editor, { path, at }: Finding): void {
  const key = `${path[0]}`;
  const isPiece = key === "units" || key === "buildings";
  let tab: Tab = MISSION_KEYS.includes(key) ? "Mission" : "Map";
  if (isPiece || key === "areas") {
    tab = "Draw";
    editor.take({ tool: isPiece ? (at ? "select" : "place") : "area" });
    editor.selected.value = at ?? null;
  }
  editor.tab.value = tab;
  editor.unfolded.value = path;
  if (at) editor.sought.value = { at };
}
