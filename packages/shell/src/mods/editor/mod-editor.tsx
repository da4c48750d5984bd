import { formatPath, type Mode } from "@salient/ecs-core";
import { baseTables, messageOf, type UsableMods } from "@salient/runtime";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import {
  Alert,
  DeleteDialog,
  download,
  IconButton,
  Loading,
  Panel,
  Segmented,
  useAsync,
} from "../../ui/index.ts";
import { LabView } from "../lab/lab-view.tsx";
import { addMod, removeMod, updateMod } from "../library.ts";
import { labelOf, namedRuleset, type StackedMod } from "../mod-stack.ts";
import { ChangesView } from "./changes-view.tsx";
import { type Draft, readDraft } from "./draft.ts";
import { blankMod, editText } from "./edit-text.ts";
import type { JsonViewProps } from "./json-view.tsx";
import { TablesView } from "./tables-view.tsx";
import "./editor.css";

interface ModEditorProps {
  readonly mode: Mode;
  readonly mods: readonly StackedMod[];
  /** With none, the editor shows the defaults, and the first change begins a mod. */
  readonly selected?: StackedMod;
  readonly stack: UsableMods;
  onSelect(name: string): void;
}

const VIEWS = ["Tables", "JSON", "Changes", "Lab"] as const;

export function ModEditor({ mode, mods, selected, stack, onSelect }: ModEditorProps): VNode {
  const [view, setView] = useState<(typeof VIEWS)[number]>("Tables");
  const file = selected ?? blankMod(mode);
  const earlier = mods.slice(0, selected ? mods.indexOf(selected) : 0).filter(({ isOn }) => isOn);
  const draft = readDraft(mode, earlier, file, stack.ruleset);
  const onText = (content: string): void => {
    const name = selected?.own ? selected.name : addMod(file.name, mode.id, content);
    updateMod(name, { content, madeOn: stack.ruleset });
    if (!selected?.own) onSelect(name);
  };
  const unreadable = <p class="muted">This shows once the JSON can be read.</p>;
  return (
    <Panel class="mods-editor stack">
      <div class="mods-editor-head">
        <input
          class="input"
          aria-label="The mod's name"
          placeholder={file.name}
          disabled={!draft.tables}
          value={labelOf(file, "name")}
          onInput={({ currentTarget }) =>
            onText(editText(draft.text, ["name"], currentTarget.value || undefined))
          }
        />
        <Segmented
          label="View"
          hideLabel
          value={view}
          options={VIEWS.map((value) => ({ value, label: value }))}
          onChange={(chosen) => setView(chosen)}
        />
        <FileButtons mod={selected} text={() => exportText(mode, selected, draft)} />
      </div>
      {selected?.served && (
        <p class="muted">
          This is a file on your disk. Edit it there, or change it here to make a copy.
        </p>
      )}
      {view === "Tables" &&
        (draft.tables ? <TablesView {...{ mode, draft, onText }} /> : unreadable)}
      {view === "JSON" && <LazyJsonView file={file.name} {...{ draft, onText }} />}
      {view === "Changes" &&
        (draft.tables ? (
          <ChangesView before={baseTables(mode, stack.ruleset)} after={draft.tables} />
        ) : (
          unreadable
        ))}
      {/* It stays, so that a run goes on while the mod is edited. */}
      <div hidden={view !== "Lab"}>
        <LabView mode={mode} stack={stack} />
      </div>
      <ProblemList draft={draft} />
    </Panel>
  );
}

function LazyJsonView(props: JsonViewProps): VNode {
  const state = useAsync(() => import("./json-view.tsx"));
  if (state.status === "loading") return <Loading />;
  if (state.status === "failed") return <Alert>{messageOf(state.error)}</Alert>;
  return <state.value.JsonView {...props} />;
}

/** A file that names no rule set is for the first, so it must say which it was made on. */
function exportText(mode: Mode, mod: StackedMod | undefined, { text, tables }: Draft): string {
  const madeOn = mod?.own?.madeOn;
  return madeOn && tables && !namedRuleset(mode, mod) ? editText(text, ["ruleset"], madeOn) : text;
}

function FileButtons({ mod, text }: { readonly mod?: StackedMod; text(): string }): VNode {
  const [isAsking, setAsking] = useState(false);
  const name = mod?.name.replace(/^.*[\\/]/, "") ?? "";
  return (
    <div class="row">
      <IconButton
        icon="download"
        label="Export"
        disabled={!mod}
        onClick={() => download(name, text())}
      />
      <IconButton
        icon="trash"
        label="Delete"
        disabled={!mod?.own}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <DeleteDialog
          title="Delete this mod?"
          onDelete={() => removeMod(name)}
          onClose={() => setAsking(false)}
        >
          {name} will be gone from this browser. Saved matches keep their own rules.
        </DeleteDialog>
      )}
    </div>
  );
}

function ProblemList({ draft: { problems } }: { readonly draft: Draft }): ComponentChildren {
  if (problems.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and so needs the keyboard
    <section class="mods-problems alert" aria-label="Problems" aria-live="polite" tabIndex={0}>
      <strong>This mod is set aside until it is mended.</strong>
      <ul>
        {problems.map(({ line, column, path, message }) => (
          <li key={`${line}:${column}:${path}:${message}`}>
            Line {line}
            {path.length > 0 && (
              <>
                , <code>{formatPath(path)}</code>
              </>
            )}
            : {message}
          </li>
        ))}
      </ul>
    </section>
  );
}
