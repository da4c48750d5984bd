import type { Entity } from "@salient/ecs-core";
import type { VNode } from "preact";
import { Button, IconButton, Tooltip } from "../../../../app/index.ts";
import { byType } from "../command/pieces.ts";
import { SHORTCUTS } from "../command/shortcuts.ts";
import type { Hud } from "../hud.ts";
import * as icons from "./icons.ts";
import { CommandButton, Portrait, Stats, unitStats } from "./parts.tsx";
import "./selection-bar.css";

const TOOL_ICONS = { move: icons.move, advance: icons.advance, attack: icons.attack };

/** Who is selected, and what they can be told. */
export function SelectionBar({ hud }: { readonly hud: Hud }): VNode | null {
  const { commander, world } = hud;
  const { selection, queues } = commander;
  if (!commander.isPlaying || selection.units.length === 0) return null;
  const ghost = { size: "small", variant: "ghost" } as const;
  return (
    <section class="territory-plate territory-selection" aria-label="Selected units">
      <ul>
        {byType(world, selection.stackMates).map(([row, mates]) => (
          <Share key={row} hud={hud} row={row} mates={mates} />
        ))}
      </ul>
      <div class="territory-picks">
        <CommandButton hud={hud} {...ghost} shortcut={SHORTCUTS.halve}>
          Half
        </CommandButton>
        <CommandButton hud={hud} {...ghost} shortcut={SHORTCUTS.kin}>
          Same type
        </CommandButton>
        <Tooltip content="Keep these units as a numbered group. Ctrl and a digit does so too.">
          <Button {...ghost} onClick={() => selection.saveGroup()}>
            Group
          </Button>
        </Tooltip>
      </div>
      <div class="territory-commands">
        {(["move", "advance", "attack"] as const).map((kind) => (
          <CommandButton
            key={kind}
            hud={hud}
            shortcut={SHORTCUTS[kind]}
            icon={TOOL_ICONS[kind]}
            pressed={commander.holds({ kind })}
          >
            {SHORTCUTS[kind].label}
          </CommandButton>
        ))}
        <CommandButton hud={hud} shortcut={SHORTCUTS.hold} icon={icons.hold}>
          Hold
        </CommandButton>
        <IconButton
          icon={icons.queue}
          label="Queue orders"
          shortcut="Shift"
          pressed={queues.value}
          onClick={() => {
            queues.value = !queues.value;
          }}
        />
        <IconButton
          icon="close"
          label="Deselect"
          shortcut="Esc"
          variant="ghost"
          onClick={() => commander.select(() => selection.set([]))}
        />
      </div>
    </section>
  );
}

interface ShareProps {
  readonly hud: Hud;
  readonly row: number;
  /** The units of this type in the selected stacks, selected or not. */
  readonly mates: readonly Entity[];
}

function Share({ hud, row, mates }: ShareProps): VNode {
  const { commander, world, session } = hud;
  const { selection } = commander;
  const type = world.rules.units[row];
  const chosen = selection.units.filter((unit) => world.components.Unit.type[unit] === row);
  const tip = (
    <span class="territory-tip">
      <b>{type.name}</b>
      <Stats stats={unitStats(type)} />
      <span class="muted">Click to select only these.</span>
    </span>
  );
  const step = (change: 1 | -1): VNode => (
    <Button
      size="small"
      variant="ghost"
      class="territory-step"
      icon={change > 0 ? "plus" : "minus"}
      aria-label={`One ${type.name} ${change > 0 ? "more" : "fewer"}`}
      aria-disabled={chosen.length === (change > 0 ? mates.length : 0)}
      onClick={() => selection.adjust(row, change)}
    />
  );
  return (
    <li>
      {step(-1)}
      <Tooltip content={tip}>
        <Button variant="ghost" onClick={() => selection.set(chosen.length > 0 ? chosen : mates)}>
          <Portrait tables={session.config.tables} of={type} side={commander.player} />
          <span class="visually-hidden">{type.name} </span>
          <span>
            {chosen.length}
            {chosen.length < mates.length && <small class="muted">/{mates.length}</small>}
          </span>
        </Button>
      </Tooltip>
      {step(1)}
    </li>
  );
}
