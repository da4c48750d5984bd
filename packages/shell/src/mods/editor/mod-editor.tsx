import { baseTables, messageOf, type UsableMods } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Alert, Loading, Panel, Segmented, useAsync } from "../../ui/index.ts";
import { LabView, stopTrials } from "../lab/lab-view.tsx";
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
  useEffect(() => () => stopTrials(mode), [mode]);
  const { tables } = editing.draft;
  const file = selected?.name ?? "";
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
      {view === "Lab" && <LabView mode={mode} stack={stack} />}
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
