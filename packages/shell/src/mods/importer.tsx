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
import { embedPicture, isPictureFile, selfContained } from "./pictures.ts";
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

  function keep(mode: Mode, source: SourceFile, madeOn?: string): void {
    const content = selfContained(mode, source);
    const kept = receiveMod({ name: source.name, mode: mode.id, content, madeOn });
    if (kept) onAdded(mode.id, kept);
  }

  /** It is kept as JSON, which has no place for a cell or a column that cannot be read. */
  function importSheet(source: SourceFile): void {
    const { problems } = readMod(shown, openMod(shown, source));
    if (problems.length > 0) throw new FileError(problems);
    keep(shown, source, ruleset);
  }

  async function importFile(file: File, pictureAt: SourceFile["pictureAt"]): Promise<void> {
    checkFileSize(file.name, file.size);
    const source = {
      name: file.name,
      content: new Uint8Array(await file.arrayBuffer()),
      pictureAt,
    };
    if (isSheet(source)) return importSheet(source);
    const document = readDocument(source);
    const { kind, mode } = await kindOf(document);
    // A mod with faults is kept, set aside, so that it can be mended in the editor.
    if (kind === "mod") keep(mode, source);
    else setOpened({ scenario: scenarioFrom(mode, document, []), document });
  }

  async function importAll(files: readonly File[]): Promise<void> {
    const found: string[] = [];
    const note = (error: unknown): void => void found.push(messageOf(error));
    const pictures = new Map<string, string>();
    for (const file of files.filter(isPictureFile))
      await embedPicture(file).then((uri) => pictures.set(file.name, uri.split(",")[1]), note);
    // A page is not told which folders its files came from.
    const pictureAt = (path: string): string | undefined => pictures.get(path.replace(/^.*\//, ""));
    const mods = files.filter((file) => !isPictureFile(file));
    for (const file of mods) await importFile(file, pictureAt).catch(note);
    if (mods.length === 0)
      found.push("Drop a picture on its row, or import it together with the mod that names it.");
    setFaults(found);
  }

  const isOver = useFileDrop(importAll);
  return (
    <>
      <FileButton
        multiple
        accept=".json,.jsonc,.csv,.tsv,.txt,.png,.webp,application/json"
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

/** Takes dropped files, but for pictures on a row. Returns whether some are held over it. */
function useFileDrop(onDrop: (files: readonly File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const isPicture = [...event.dataTransfer.items].every(isPictureFile);
      if (isPicture && (event.target as Element).closest?.("[data-takes-pictures]")) return;
      // Or the JSON view would paste the file in as well.
      event.stopPropagation();
      setOver(event.type === "dragover" && !isPicture);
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
