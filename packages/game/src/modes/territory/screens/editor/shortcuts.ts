import { keyName, usualKey } from "@salient/shell";
import { erasePieces } from "../../editor/pieces.ts";
import type { Tool } from "../../editor/tools.ts";
import { BRUSH_SIZES, TOOLS } from "./panels/tools.ts";
import type { Editor } from "./state/editor.ts";
import { play } from "./state/ways-out.ts";

const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox])";

export function takeTool(editor: Editor, tool: Tool): void {
  editor.take({ tool });
  editor.tab.value = "Draw";
}

export function handleKey(editor: Editor, event: KeyboardEvent): void {
  const isCommand = event.ctrlKey || event.metaKey;
  const target = event.target instanceof Element ? event.target : null;
  // A box has an undo of its own, and a menu has none.
  const isTyping = target?.matches(TYPED_IN) && !(isCommand && target.matches("select"));
  if (event.altKey || (isTyping && event.key !== "Escape")) return;
  const action = isCommand
    ? commandFor(editor, event)
    : actionFor(editor, usualKey(keyName(event)));
  if (!action) return;
  event.preventDefault();
  action();
}

function commandFor(editor: Editor, event: KeyboardEvent): (() => void) | undefined {
  const key = keyName(event);
  if (key === "Y" || (key === "Z" && event.shiftKey)) return () => editor.redo();
  if (key === "Z") return () => editor.undo();
  return key === "Enter" ? (): void => play(editor) : undefined;
}

function actionFor(editor: Editor, key: string): (() => void) | undefined {
  const kit = editor.kit.peek();
  const tool = (Object.keys(TOOLS) as Tool[]).find((id) => TOOLS[id].key === key);
  if (tool) return () => takeTool(editor, tool);
  if (key === "Escape") return () => editor.cancel();
  if (key === "[" || key === "]") {
    const brushSize = BRUSH_SIZES[BRUSH_SIZES.indexOf(kit.brushSize) + (key === "[" ? -1 : 1)];
    return () => editor.take({ brushSize: brushSize ?? kit.brushSize });
  }
  const selected = kit.tool === "select" && editor.selected.peek();
  if (selected && (key === "Delete" || key === "Backspace"))
    return () => editor.edit((file) => erasePieces(file, kit.symmetry, [selected]));
  const terrain =
    /^[1-9]$/.test(key) && editor.position.peek().world.rules.terrain[Number(key) - 1];
  return terrain ? (): void => editor.takeTerrain(terrain.symbol) : undefined;
}
