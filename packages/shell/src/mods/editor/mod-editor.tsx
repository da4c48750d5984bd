import { baseTables, messageOf, type UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Alert, Loading, Panel, Segmented, toast, useAsync } from "../../ui/index.ts";
import { LabView } from "../lab/lab-view.tsx";
import { stopRuns } from "../lab/runs.ts";
import { ChangesView } from "./changes-view.tsx";
import { type EditorProps, useEditing } from "./editing.ts";
import type { JsonViewProps } from "./json-view.tsx";
import { About, LabelInput } from "./labels.tsx";
import { ProblemList } from "./problem-list.tsx";
import { TablesView } from "./tables/tables-view.tsx";
import { Toolbar } from "./toolbar.tsx";
import "./editor.css";

const VIEWS = ["Tables", "JSON", "Changes", "Lab"] as const;

export function ModEditor(props: EditorProps & { readonly stack: UsableMods }): VNode {
  const { mode, selected, ruleset, stack } = props;
  const [view, setView] = useState<(typeof VIEWS)[number]>("Tables");
  const editing = useEditing(props);
  // A run goes on behind the other views, but not behind a match.
  useEffect(() => () => stopRuns(mode), [mode]);
  const { tables } = editing.draft;
  const file = selected?.name ?? "";
  const apply = (path: readonly string[], value: number): void => {
    const fault = !tables ? "cannot be read" : selected?.isOn === false ? "is not ticked" : "";
    if (fault)
      toast(`The selected mod ${fault}. Select the one that should get this value.`, "error");
    else editing.set(path, value);
  };
  const unreadable = <p class="muted">This shows once the file can be read.</p>;
  return (
    <Panel class="mods-editor stack">
      <div class="mods-editor-head">
        <LabelInput editing={editing} of="name" aria-label="The mod's name" placeholder={file} />
        <Segmented
          label="View"
          hideLabel
          value={view}
          options={VIEWS.map((value) => ({ value, label: value }))}
          onChange={(chosen) => setView(chosen)}
        />
        <Toolbar mode={mode} mod={selected} />
      </div>
      {selected?.served && (
        <p class="muted">
          This is a file on your disk. Edit it there, or change it here to go on with a copy.
        </p>
      )}
      {view === "Tables" && <About editing={editing} />}
      {view === "Tables" && (tables ? <TablesView editing={editing} file={file} /> : unreadable)}
      {view === "JSON" && <LazyJsonView editing={editing} />}
      {view === "Changes" &&
        (tables ? <ChangesView before={baseTables(mode, ruleset)} after={tables} /> : unreadable)}
      {view === "Lab" && <LabView mode={mode} stack={stack} onApply={apply} />}
      <ProblemList editing={editing} />
    </Panel>
  );
}

function LazyJsonView(props: JsonViewProps): VNode {
  const state = useAsync(() => import("./json-view.tsx"));
  if (state.status === "loading") return <Loading />;
  if (state.status === "failed") return <Alert>{messageOf(state.error)}</Alert>;
  return <state.value.JsonView {...props} />;
}
