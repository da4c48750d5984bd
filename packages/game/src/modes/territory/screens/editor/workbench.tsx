import { Button, Icon, IconButton, ownKey, useTitle } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { nameOfMap } from "../../editor/map-file.ts";
import type { Tool } from "../../editor/tools.ts";
import { MapView } from "./board/map-view.tsx";
import { CheckPanel, FindingButton } from "./panels/check-panel.tsx";
import { DrawPanel } from "./panels/draw-panel.tsx";
import { MapPanel } from "./panels/map-panel.tsx";
import { MissionPanel } from "./panels/mission-panel.tsx";
import { ShareDialog } from "./panels/share-dialog.tsx";
import { TOOLS } from "./panels/tools.ts";
import { handleKey, takeTool } from "./shortcuts.ts";
import type { Editor, Tab } from "./state/editor.ts";
import { unsaved } from "./state/shelf.ts";
import { PAGE, play } from "./state/ways-out.ts";
import "./workbench.css";

interface Props {
  readonly editor: Editor;
}

const PANELS: Readonly<Record<Tab, (props: Props) => VNode>> = {
  Draw: DrawPanel,
  Map: MapPanel,
  Mission: MissionPanel,
  Check: CheckPanel,
};

export function Workbench({ editor }: Props): VNode {
  useLayoutEffect(() => editor.start(), [editor]);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => handleKey(editor, event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [editor]);
  return (
    <main class="editor">
      <Header editor={editor} />
      <ToolRail editor={editor} />
      <MapView editor={editor}>
        <Notice editor={editor} />
      </MapView>
      <SidePanel editor={editor} />
    </main>
  );
}

function Header({ editor }: Props): VNode {
  const [isSharing, share] = useState(false);
  const { past, future } = editor.history.value;
  const name = nameOfMap(editor.file.value);
  const isUnsaved = unsaved.value.has(editor.id);
  useTitle(name);
  return (
    <div class="editor-head">
      <a class="button button-ghost button-square" href={`#${PAGE}`} aria-label="My maps">
        <Icon icon="back" />
      </a>
      <h1>{name}</h1>
      <span class={isUnsaved ? "editor-fault editor-error" : "muted editor-kept"}>
        {isUnsaved ? "Not saved: export it" : "Saved in this browser"}
      </span>
      <IconButton
        icon="undo"
        label="Undo"
        shortcut="Ctrl+Z"
        variant="ghost"
        disabled={past.length === 0}
        onClick={() => editor.undo()}
      />
      <IconButton
        class="editor-redo"
        icon="undo"
        label="Redo"
        shortcut="Ctrl+Y"
        variant="ghost"
        disabled={future.length === 0}
        onClick={() => editor.redo()}
      />
      <Button class="editor-share" icon="link" aria-label="Share" onClick={() => share(true)}>
        <span>Share</span>
      </Button>
      <Button variant="primary" icon="play" onClick={() => play(editor)}>
        Play
      </Button>
      {isSharing && <ShareDialog editor={editor} onClose={() => share(false)} />}
    </div>
  );
}

function ToolRail({ editor }: Props): VNode {
  const held = editor.kit.value.tool;
  return (
    <fieldset class="editor-tools" aria-label="Tools">
      {Object.entries(TOOLS).map(([tool, { name, icon, key }]) => (
        <Button
          key={tool}
          variant="ghost"
          icon={icon}
          title={`${name} (${ownKey(key)})`}
          pressed={tool === held}
          onClick={() => takeTool(editor, tool as Tool)}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

/** The one thing that most needs saying. */
function Notice({ editor }: Props): VNode {
  const [finding] = editor.findings.value;
  if (editor.picking.value) {
    return (
      <>
        <strong class="editor-prompt">Choose a tile on the map.</strong>
        <Button size="small" onClick={() => editor.cancel()}>
          Cancel
        </Button>
      </>
    );
  }
  if (finding) return <FindingButton editor={editor} finding={finding} />;
  return <span class="muted">No problems</span>;
}

function SidePanel({ editor }: Props): VNode {
  const shown = editor.tab.value;
  const findings = editor.findings.value;
  const Panel = PANELS[shown];
  const show = (tab: Tab): void => {
    editor.tab.value = tab;
  };
  return (
    <div class="editor-side" data-tab={shown}>
      <nav class="editor-tabs" aria-label="Panels">
        {(Object.keys(PANELS) as Tab[]).map((tab) => (
          <Button key={tab} variant="ghost" pressed={tab === shown} onClick={() => show(tab)}>
            {tab}
            {tab === "Check" && findings.length > 0 && (
              <span class={`editor-count editor-${findings[0].severity}`}>{findings.length}</span>
            )}
          </Button>
        ))}
      </nav>
      <section key={shown} class="editor-panel stack" aria-label={shown}>
        <Panel editor={editor} />
      </section>
    </div>
  );
}
