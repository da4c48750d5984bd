import expand from "virtual:icon/expand";
import { useComputed } from "@preact/signals";
import { type Cell, NO_TILE, terrainAt, tileOf } from "@salient/ecs-core";
import type { Camera } from "@salient/renderer";
import { messageOf } from "@salient/runtime/kit";
import { Alert, IconButton, type IconSource } from "@salient/shell";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TerritoryBoard } from "../../../board/index.ts";
import { gridOf } from "../../../editor/map-file.ts";
import { piecesAt } from "../../../editor/pieces.ts";
import { playerName } from "../../words.ts";
import type { Editor } from "../state/editor.ts";
import { ZOOM_STEP } from "./board-input.ts";
import { createBoard } from "./editor-board.ts";
import { Marks } from "./marks.tsx";
import "./map-view.css";

/** The board, over a bar that holds the `children`. Nothing that takes a click lies on the map. */
export function MapView({
  editor,
  children,
}: {
  readonly editor: Editor;
  readonly children: ComponentChildren;
}): VNode {
  const host = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<TerritoryBoard | null>(null);
  const [fault, setFault] = useState("");
  const size = useComputed(() => JSON.stringify(gridOf(editor.file.value))).value;
  useEffect(() => {
    if (!host.current) return;
    const created = createBoard(host.current, editor);
    let isCurrent = true;
    created.then(
      (made) => isCurrent && setBoard(made),
      (error) => setFault(messageOf(error)),
    );
    return () => {
      isCurrent = false;
      setBoard(null);
      created.then(
        (made) => made.destroy(),
        () => {},
      );
    };
  }, [size, editor.tables]);
  const tool = editor.picking.value ? "pick" : editor.kit.value.tool;
  const look = (icon: IconSource, label: string, move: (camera: Camera) => void): VNode => (
    <IconButton
      {...{ icon, label }}
      size="small"
      variant="ghost"
      onClick={() => board && move(board.camera)}
    />
  );
  return (
    <div class="editor-stage">
      <div class="editor-map" data-tool={tool}>
        <div ref={host} class="editor-canvas" />
        {fault && <Alert>{fault}</Alert>}
        {board && <Marks editor={editor} board={board} />}
      </div>
      <div class="editor-status">
        <div class="editor-notice" role="status">
          {children}
        </div>
        <Readout editor={editor} />
        {look("minus", "Zoom out", (camera) => camera.zoomBy(1 / ZOOM_STEP))}
        {look("plus", "Zoom in", (camera) => camera.zoomBy(ZOOM_STEP))}
        {look(expand, "Show the whole map", (camera) => camera.fit())}
      </div>
    </div>
  );
}

/** Screen readers hear it too, as the cursor moves. */
function Readout({ editor }: { readonly editor: Editor }): VNode {
  const cell = editor.hovered.value;
  return (
    <p class="editor-readout" aria-live="polite">
      {cell && describeTile(editor, cell)}
    </p>
  );
}

export function describeTile(editor: Editor, cell: Cell): string {
  const { world } = editor.position.value;
  const tile = tileOf(world.grid, cell);
  const pieces = piecesAt(editor.file.value, cell).map(
    ({ list, piece: { type, owner, count = 1 } }) => {
      const name = world.rules[list].find(({ id }) => id === type)?.name ?? type;
      return `${playerName(owner ?? -1)} ${name}${count > 1 ? ` × ${count}` : ""}`;
    },
  );
  const terrain = tile === NO_TILE ? "Off the map" : terrainAt(world, tile).name;
  return [cell.join(", "), terrain, ...pieces].join(" · ");
}
