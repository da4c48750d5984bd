import { useSignal } from "@preact/signals";
import { cellOf } from "@salient/ecs-core";
import { Button, Icon, IconButton, useMatchActions } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { GESTURES } from "../coach/lesson.ts";
import { showsHints } from "../coach/lesson-context.ts";
import { tileOfPiece } from "../command/pieces.ts";
import type { Hud } from "../hud.ts";
import type { BattleMap } from "../map/battle-map.ts";
import { playerName } from "../words.ts";
import "./notices.css";

/** One line at the top of the map: what to do next, or else the state that the match is in. */
export function Banner({ hud }: { readonly hud: Hud }): VNode {
  const { coach } = hud;
  const { steps, isCourse } = coach.lesson;
  const advice = coach.advice.value;
  const status = statusOf(hud);
  const { newGame } = useMatchActions();
  const isLast = advice?.step === steps.length - 1;
  const stopHints = (): void => {
    hud.isCoached.value = false;
    showsHints.value = false;
  };
  return (
    <div role="status">
      {advice && (
        <div class="territory-plate territory-advice">
          <p>
            <span class="eyebrow">
              {isCourse ? `Step ${advice.step + 1} of ${steps.length}` : "Next"}
            </span>{" "}
            {advice.text}
            {status && <small class="muted">{status}</small>}
          </p>
          {isCourse ? (
            <Button size="small" variant="ghost" onClick={isLast ? newGame : () => coach.skip()}>
              {isLast ? "Finish" : "Skip"}
            </Button>
          ) : (
            <IconButton
              icon="close"
              label="Turn hints off"
              size="small"
              variant="ghost"
              onClick={stopHints}
            />
          )}
        </div>
      )}
      {!advice && status && <p class="territory-plate territory-status">{status}</p>}
    </div>
  );
}

function statusOf({ commander, world, session, device, isWaiting }: Hud): string | null {
  const { player, tool, recruiting } = commander;
  const { pick, command } = GESTURES[device.value];
  if (world.outcome || session.kind === "replay" || player === null) return null;
  if (world.state.players[player].isOut) return "You are out of the match, and can watch it end.";
  if (recruiting.choosesMix.value)
    return "Choose the units to recruit again and again, then press the tick.";
  switch (tool.value?.kind) {
    case "move":
    case "advance":
      return `${pick} the tile to ${tool.value.kind} to.`;
    case "attack":
    case "strike":
      return `${pick} the building to ${tool.value.kind}.`;
    case "build":
      return `${pick} a site for the ${world.rules.buildings[tool.value.type].name}.`;
    case "ping":
      return `${pick} the place to show your allies.`;
    case "rally":
      return `${pick} the tile that recruits should march to.`;
    default:
      if (commander.selectedYard !== undefined && device.value !== "mouse")
        return `${command} the tile that recruits should march to.`;
      if (session.kind === "local" && !session.clock)
        return `${playerName(player)}: give orders, then end the turn.`;
      if (isWaiting) return "The clock waits for your first order.";
      return session.clock?.paused.value ? "Paused. Orders are still taken." : null;
  }
}

/** An arrow over the tile that the advice is about. */
export function Pointer({
  hud,
  map,
}: {
  readonly hud: Hud;
  readonly map: BattleMap;
}): VNode | null {
  const { board } = map;
  const view = useSignal(board.camera.uncovered);
  useEffect(
    () =>
      board.camera.onChange(() => {
        view.value = board.camera.uncovered;
      }),
    [board],
  );
  const tile = hud.coach.advice.value?.tile;
  useEffect(() => {
    if (tile === undefined) return;
    const { world, commander } = hud;
    const [unit] = commander.selection.units;
    const start = unit === undefined ? tile : tileOfPiece(world, unit);
    map.viewpoint.revealWith(cellOf(world.grid, tile), cellOf(world.grid, start));
  }, [tile]);
  if (tile === undefined || tile === hud.commander.pointed.value) return null;
  const { x, y } = board.layout.centre(cellOf(hud.world.grid, tile));
  const { zoom } = board.camera;
  const style = {
    left: `${(x - view.value.x) * zoom}px`,
    top: `${(y - view.value.y) * zoom - 0.9 * board.tileSize}px`,
  };
  return (
    <span key={tile} class="territory-pointer" style={style}>
      <Icon icon="down" />
    </span>
  );
}
