import type { Mode } from "@salient/ecs-core";
import {
  checkFileSize,
  type Document,
  FileError,
  isSheet,
  kindOf,
  messageOf,
  openMod,
  readDocument,
  readMod,
  type Scenario,
  type SourceFile,
  scenarioFrom,
} from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Alert, Dialog, FileButton } from "../ui/index.ts";
import { receiveMod } from "./arrivals.tsx";
import { ScenarioDialog } from "./scenario-dialog.tsx";

interface ImporterProps {
  /** What a spreadsheet is for, since it cannot say. */
  readonly mode: Mode;
  readonly ruleset?: string;
  onAdded(modeId: string, name: string): void;
}

/** Takes files from a picker or a drop. A mod joins the list; a scenario opens as a custom game. */
export function Importer({ mode: shown, ruleset, onAdded }: ImporterProps): VNode {
  const [faults, setFaults] = useState<readonly string[]>([]);
  const [opened, setOpened] = useState<{ scenario: Scenario; document: Document } | null>(null);

  function keep(mode: Mode, { name, text }: Document, madeOn?: string): void {
    const kept = receiveMod({ name, mode: mode.id, content: text, madeOn });
    if (kept) onAdded(mode.id, kept);
  }

  /** It is kept as JSON, which has no place for a cell or a column that cannot be read. */
  function importSheet(source: SourceFile): void {
    const { document, problems } = readMod(shown, openMod(shown, source));
    if (problems.length > 0) throw new FileError(problems);
    keep(shown, document, ruleset);
  }

  async function importFile(file: File): Promise<void> {
    checkFileSize(file.name, file.size);
    const source = { name: file.name, content: new Uint8Array(await file.arrayBuffer()) };
    if (isSheet(source)) return importSheet(source);
    const document = readDocument(source);
    const { kind, mode } = await kindOf(document);
    // A mod with faults is kept, set aside, so that it can be mended in the editor.
    if (kind === "mod") keep(mode, document);
    else setOpened({ scenario: scenarioFrom(mode, document, []), document });
  }

  async function importAll(files: readonly File[]): Promise<void> {
    const found: string[] = [];
    for (const file of files)
      await importFile(file).catch((error: unknown) => found.push(messageOf(error)));
    setFaults(found);
  }

  const isOver = useFileDrop(importAll);
  return (
    <>
      <FileButton
        multiple
        accept=".json,.jsonc,.csv,.tsv,.txt,application/json"
        onFiles={importAll}
      >
        Import
      </FileButton>
      {isOver && <div class="mods-drop figure">Drop a mod, a spreadsheet or a scenario</div>}
      {opened && <ScenarioDialog {...opened} onClose={() => setOpened(null)} />}
      {faults.length > 0 && (
        <Dialog title="This cannot be imported" size="large" onClose={() => setFaults([])}>
          <Alert>{faults.join("\n")}</Alert>
        </Dialog>
      )}
    </>
  );
}

/** Takes files that are dropped anywhere on the page. Returns whether some are held over it. */
function useFileDrop(onDrop: (files: readonly File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // Or the JSON view would paste the file in as well.
      event.stopPropagation();
      setOver(event.type === "dragover");
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [onDrop]);
  return isOver;
}
