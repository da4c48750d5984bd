import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { BattleMap } from "../map/battle-map.ts";

export function Minimap({ map }: { readonly map: BattleMap | null }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => (canvas.current ? map?.board.attachMinimap(canvas.current) : undefined), [map]);
  return (
    <div class="territory-plate territory-minimap" role="img" aria-label="Minimap">
      <canvas ref={canvas} />
    </div>
  );
}
