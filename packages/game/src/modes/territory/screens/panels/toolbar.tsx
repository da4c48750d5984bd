import { Button, classes, IconButton } from "@salient/shell";
import type { VNode } from "preact";
import type { Hud } from "../hud.ts";
import type { BattleMap } from "../map/battle-map.ts";
import { ZOOM_STEP } from "../map/keyboard.ts";
import { SHORTCUTS } from "../shortcuts.ts";
import { counted, figure } from "../words.ts";
import * as icons from "./icons.ts";
import { CommandButton } from "./parts.tsx";

export function Toolbar({
  hud,
  map,
}: {
  readonly hud: Hud;
  readonly map: BattleMap | null;
}): VNode {
  const zoom = (factor: number) => (): void => map?.board.camera.zoomBy(factor);
  return (
    <fieldset class="territory-toolbar" aria-label="Army and view">
      {hud.commander.isPlaying && <ArmyTools hud={hud} />}
      <CommandButton
        hud={hud}
        shortcut={SHORTCUTS.threat}
        icon="warning"
        pressed={hud.commander.showsThreat.value}
      />
      {hud.commander.isPlaying && <CommandButton hud={hud} shortcut={SHORTCUTS.home} icon="home" />}
      {hud.commander.isPlaying && hud.session.pings && (
        <CommandButton
          hud={hud}
          shortcut={SHORTCUTS.ping}
          icon={icons.ping}
          pressed={hud.commander.holds({ kind: "ping" })}
        />
      )}
      {hud.device.value !== "touch" && (
        <>
          <IconButton icon="plus" label="Zoom in" shortcut="]" onClick={zoom(ZOOM_STEP)} />
          <IconButton icon="minus" label="Zoom out" shortcut="[" onClick={zoom(1 / ZOOM_STEP)} />
        </>
      )}
      {hud.commander.isPlaying && <Groups hud={hud} />}
    </fieldset>
  );
}

function ArmyTools({ hud }: { readonly hud: Hud }): VNode {
  const { commander, session } = hud;
  const { drawsBox } = commander;
  const isAdvised = hud.coach.advice.value?.button?.panel === "army";
  const idle = commander.selection.idleStacks.length;
  return (
    <>
      <CommandButton
        hud={hud}
        class={classes(isAdvised && "territory-advised")}
        shortcut={SHORTCUTS.army}
        icon={icons.army}
      />
      <CommandButton
        hud={hud}
        shortcut={SHORTCUTS.idle}
        icon={icons.idle}
        data-count={idle > 0 ? idle : undefined}
      />
      {hud.device.value === "touch" && (
        <IconButton
          icon={icons.box}
          label="Select with a box"
          pressed={drawsBox.value}
          onClick={() => {
            drawsBox.value = !drawsBox.value;
          }}
        />
      )}
      <CommandButton
        hud={hud}
        shortcut={SHORTCUTS.undo}
        icon="undo"
        data-count={session.view.value.pendingOrders.length || undefined}
      />
    </>
  );
}

function Groups({ hud: { commander } }: { readonly hud: Hud }): VNode {
  const { selection } = commander;
  return (
    <>
      {selection.groups.map(([number, units]) => (
        <Button
          key={number}
          class="button-square"
          aria-label={`Group ${number}, ${counted(units.length, "unit")}`}
          data-count={figure(units.length)}
          pressed={selection.is(units)}
          onClick={() => commander.recallGroup(number)}
        >
          {number}
        </Button>
      ))}
    </>
  );
}
