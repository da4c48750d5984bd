import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { drawMapPreview } from "../../board/index.ts";
import type { MapFile } from "../../editor/map-file.ts";
import { positionOf } from "../../editor/position.ts";
import type { TerritoryTables } from "../../schema/tables.ts";

export function Thumbnail({
  file,
  tables,
}: {
  readonly file: MapFile;
  readonly tables: TerritoryTables;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) drawMapPreview(canvas.current, tables, positionOf(file, tables).world);
  }, [file, tables]);
  return <canvas ref={canvas} class="editor-thumbnail" />;
}
