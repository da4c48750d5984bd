import { useSignal } from "@preact/signals";
import type { Cell } from "@salient/ecs-core";
import { Segmented } from "@salient/shell";
import { refuse } from "@salient/shell/board";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Opening } from "../../rules/opening.ts";
import type { HexSetup } from "../../schema.ts";
import { FieldPreview } from "./field-preview.tsx";
import { applyTool, isWallAt, TOOLS, type Tool } from "./tools.ts";

export interface EditorProps {
  readonly setup: HexSetup;
  readonly opening: Opening;
  onChange(setup: HexSetup): void;
}

/** The preview of the field, with the tools that change it. */
export function FieldEditor({ setup, opening, onChange }: EditorProps): VNode {
  const tool = useSignal<Tool>("walls");
  const held = useSignal<Cell | null>(null);
  /** Whether the drag under way began on a wall, and so rubs walls out. */
  const isErasing = useRef(false);

  const press = (cell: Cell): void => {
    const result = applyTool(tool.value, { setup, opening, cell, held: held.value });
    isErasing.current = isWallAt(opening, cell);
    if ("refusal" in result) refuse(result.refusal);
    else held.value = "held" in result ? result.held : null;
    if ("setup" in result) onChange(result.setup);
  };
  const drag = (cell: Cell): void => {
    if (tool.value !== "walls" || isWallAt(opening, cell) !== isErasing.current) return;
    const result = applyTool("walls", { setup, opening, cell, held: null });
    if ("setup" in result) onChange(result.setup);
  };
  return (
    <div class="stack">
      <FieldPreview opening={opening} held={held.value} onPress={press} onDrag={drag} />
      <Segmented
        label="Edit the field"
        options={TOOLS}
        hint={TOOLS.find(({ value }) => value === tool.value)?.hint}
        value={tool.value}
        onChange={(next) => {
          tool.value = next;
          held.value = null;
        }}
      />
    </div>
  );
}
