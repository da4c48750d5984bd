import {
  checkFileSize,
  type Document,
  kindOf,
  messageOf,
  readDocument,
  type Scenario,
  scenarioFrom,
} from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Alert, Dialog, FileButton } from "../ui/index.ts";
import { addMod } from "./library.ts";
import { ScenarioDialog } from "./scenario-dialog.tsx";

/** Takes files from a picker or a drop. A mod joins the list; a scenario opens as a custom game. */
export function Importer({ onAdded }: { onAdded(modeId: string, name: string): void }): VNode {
  const [faults, setFaults] = useState<readonly string[]>([]);
  const [opened, setOpened] = useState<{ scenario: Scenario; document: Document } | null>(null);

  async function importFile(file: File): Promise<void> {
    checkFileSize(file.name, file.size);
    const document = readDocument({
      name: file.name,
      content: new Uint8Array(await file.arrayBuffer()),
    });
    const { kind, mode } = await kindOf(document);
    // A mod with faults is kept, set aside, so that it can be mended in the editor.
    if (kind === "mod") onAdded(mode.id, addMod(file.name, mode.id, document.text));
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
      <FileButton multiple accept=".json,.jsonc,.txt,application/json" onFiles={importAll}>
        Import
      </FileButton>
      {isOver && <div class="mods-drop figure">Drop a mod or a scenario</div>}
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
