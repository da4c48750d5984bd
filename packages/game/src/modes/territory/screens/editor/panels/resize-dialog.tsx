import { Button, Dialog } from "@salient/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gridOf, isSameCell, type MapFile, PIECE_LISTS } from "../../../editor/map-file.ts";
import { MAX_SIDE, MIN_SIDE } from "../../../editor/new-map.ts";
import { openSymbolOf } from "../../../editor/position.ts";
import { type Anchor, resize, type Size } from "../../../editor/resize.ts";
import { counted } from "../../words.ts";
import { FigureField } from "../forms/inputs.tsx";
import type { Editor } from "../state/editor.ts";

const ANCHORS = ["Top", "Middle", "Bottom"].flatMap((row, down) =>
  ["left", "centre", "right"].map((column, across) => ({
    label: `${row} ${column}`,
    anchor: [across / 2, down / 2] as const,
  })),
);

export function SizeFields({
  size: [width, height],
  onChange,
}: {
  readonly size: Size;
  onChange(size: Size): void;
}): VNode {
  const limits = { min: MIN_SIDE, max: MAX_SIDE };
  return (
    <div class="editor-fields">
      <FigureField
        label={`Width (${MIN_SIDE} to ${MAX_SIDE})`}
        value={width}
        {...limits}
        onChange={(side) => onChange([side, height])}
      />
      <FigureField
        label="Height"
        value={height}
        {...limits}
        onChange={(side) => onChange([width, side])}
      />
    </div>
  );
}

export function ResizeDialog({
  editor,
  onClose,
}: {
  readonly editor: Editor;
  onClose(): void;
}): VNode {
  const file = editor.file.value;
  const { width, height } = gridOf(file);
  const [size, setSize] = useState<Size>([width, height]);
  const [chosen, setAnchor] = useState<Anchor>([0.5, 0.5]);
  const resized = resize(file, size, chosen, openSymbolOf(editor.tables));
  const lost = countPieces(file) - countPieces(resized);
  const apply = (): void => {
    editor.edit(() => resized);
    onClose();
  };
  const action = (
    <Button variant="primary" onClick={apply}>
      Resize to {size.join(" × ")}
    </Button>
  );
  return (
    <Dialog title="Resize the map" size="small" actions={action} onClose={onClose}>
      <div class="stack">
        <SizeFields size={size} onChange={setSize} />
        <fieldset class="field">
          <legend class="field-label">What stays in place</legend>
          <div class="editor-anchors">
            {ANCHORS.map(({ label, anchor }) => {
              const isChosen = isSameCell(anchor, chosen);
              return (
                <Button
                  key={label}
                  aria-label={label}
                  icon={isChosen ? "check" : undefined}
                  pressed={isChosen}
                  onClick={() => setAnchor(anchor)}
                />
              );
            })}
          </div>
        </fieldset>
        <p class="muted" role="status">
          {lost > 0
            ? `This cuts off ${counted(lost, "piece")}.`
            : "Pieces, areas and triggers move with the land."}
        </p>
      </div>
    </Dialog>
  );
}

function countPieces(file: MapFile): number {
  return PIECE_LISTS.reduce((count, list) => count + (file[list]?.length ?? 0), 0);
}
