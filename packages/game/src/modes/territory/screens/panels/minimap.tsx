import { type Cell, tileOf } from "@salient/ecs-core";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Hud } from "../hud.ts";
import type { BattleMap } from "../map/battle-map.ts";

export function Minimap({
  hud,
  map,
}: {
  readonly hud: Hud;
  readonly map: BattleMap | null;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const command = (cell: Cell): void => hud.commander.command(tileOf(hud.world.grid, cell));
  useEffect(
    () => (canvas.current ? map?.board.attachMinimap(canvas.current, command) : undefined),
    [map],
  );
  return (
    <div class="territory-plate territory-minimap" role="img" aria-label="Minimap">
      <canvas ref={canvas} />
    </div>
  );
}
