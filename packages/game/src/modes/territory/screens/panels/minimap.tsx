import { type Cell, cellOf, tileOf } from "@salient/ecs-core";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Hud } from "../hud.ts";
import type { BattleMap } from "../map/battle-map.ts";

/** As a share of the map's longer side. */
const FLARE_SIZE = 0.06;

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
      <Flares hud={hud} />
    </div>
  );
}

/** A ring around the place of each alert. */
function Flares({ hud: { world, alerts } }: { readonly hud: Hud }): VNode {
  const { width, height } = world.grid;
  const radius = FLARE_SIZE * Math.max(width, height);
  return (
    <svg viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden="true">
      {alerts.value.map(({ kind, at }) => {
        if (at === null) return null;
        const [x, y] = cellOf(world.grid, at);
        return <circle key={`${kind} ${at}`} data-kind={kind} cx={x} cy={y} r={radius} />;
      })}
    </svg>
  );
}
