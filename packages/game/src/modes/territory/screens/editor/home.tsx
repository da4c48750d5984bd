import { messageOf } from "@salient/runtime/kit";
import {
  Alert,
  DeleteDialog,
  download,
  FileButton,
  IconButton,
  navigate,
  Page,
} from "@salient/shell";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { gridOf, nameOfMap, playersOf } from "../../editor/map-file.ts";
import type { TerritoryTables } from "../../schema/tables.ts";
import { Examples } from "./examples.tsx";
import { NewMapForm } from "./new-map-form.tsx";
import { asDraft, type Draft, openDraft } from "./state/draft.ts";
import { add, addOnce, type KeptMap, keptMaps, slotOf } from "./state/shelf.ts";
import { exportMap, PAGE } from "./state/ways-out.ts";
import { Thumbnail } from "./thumbnail.tsx";
import "./home.css";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** The maps that this browser keeps, and the ways to a new one. */
export function Home(): VNode {
  const [fault, setFault] = useState("");
  const maps = keptMaps();
  const load = async ([file]: readonly File[]): Promise<void> => {
    try {
      const { text } = openDraft(new Uint8Array(await file.arrayBuffer()), file.name);
      navigate(`${PAGE}/${addOnce(text)}`);
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  const actions = (
    <FileButton accept=".json,.jsonc,application/json" onFiles={load}>
      Import
    </FileButton>
  );
  return (
    <Page title="Map editor" actions={actions}>
      {fault && <Alert>{fault}</Alert>}
      {maps.length > 0 && (
        <ul class="editor-shelf" aria-label="My maps">
          {maps.map((kept) => (
            <MapCard key={kept.id} {...kept} />
          ))}
        </ul>
      )}
      <NewMapForm />
      <Examples />
    </Page>
  );
}

function MapCard({ id, text, time }: KeptMap & { readonly id: string }): VNode {
  const [isDeleting, askToDelete] = useState(false);
  const opened = useMemo(() => tryToOpen(text), [text]);
  const name = opened ? nameOfMap(opened.draft.value) : "A damaged map";
  const copy = ({ draft }: { draft: Draft }): void =>
    navigate(`${PAGE}/${add(draft.with({ ...draft.value, name: `${name} (copy)` }).text)}`);
  const save = (): void =>
    opened ? exportMap(asDraft(opened.draft.withActiveMods())) : download("damaged-map.json", text);
  const remove = (): void => {
    slotOf(id).value = null;
  };
  return (
    <li class="panel">
      <a href={`#${PAGE}/${id}`}>
        {opened && <Thumbnail file={opened.draft.value} tables={opened.tables} />}
        <h2>{name}</h2>
      </a>
      <p class="muted">
        {opened && `${describe(opened.draft)} · `}
        {WHEN.format(time)}
      </p>
      <div class="row">
        {opened && (
          <IconButton
            icon="plus"
            label={`Copy ${name}`}
            size="small"
            onClick={() => copy(opened)}
          />
        )}
        <IconButton icon="download" label={`Export ${name}`} size="small" onClick={save} />
        <IconButton
          icon="trash"
          label={`Delete ${name}`}
          size="small"
          variant="danger"
          onClick={() => askToDelete(true)}
        />
      </div>
      {isDeleting && (
        <DeleteDialog
          title={`Delete “${name}”?`}
          onDelete={remove}
          onClose={() => askToDelete(false)}
        >
          This browser has no other copy of it.
        </DeleteDialog>
      )}
    </li>
  );
}

function describe({ value }: Draft): string {
  const { width, height } = gridOf(value);
  return `${width} × ${height} · ${playersOf(value).length} players`;
}

/** One map that was damaged in storage must not hide the others. */
function tryToOpen(text: string): { draft: Draft; tables: TerritoryTables } | null {
  try {
    const draft = openDraft(text);
    return { draft, tables: draft.rules().tables };
  } catch {
    return null;
  }
}
