import type { Entity } from "@salient/ecs-core";
import { Button, IconButton, Tooltip } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { byTile, byType } from "../command/pieces.ts";
import { canBesiege } from "../command/roster.ts";
import type { Hud } from "../hud.ts";
import { SHORTCUTS } from "../shortcuts.ts";
import * as icons from "./icons.ts";
import { byFigures, CommandButton, ownFigures, Portrait, Stats, unitStats } from "./parts.tsx";
import { ClassName, UnitSheet } from "./unit-sheet.tsx";
import "./selection-bar.css";

const ICONS = {
  move: icons.move,
  advance: icons.advance,
  attack: icons.attack,
  hold: icons.hold,
  halve: icons.halve,
  kin: icons.army,
};

/** A scattered army of more types than this is listed without its − and + buttons. */
const FEW_TYPES = 3;
/** Units of one type may have figures of their own. A tooltip has room for a few sets. */
const MOST_VARIETIES = 4;

/** Who is selected, and what they can be told. */
export function SelectionBar({ hud }: { readonly hud: Hud }): VNode | null {
  const { commander, world } = hud;
  const { selection } = commander;
  if (!commander.isPlaying || selection.units.length === 0) return null;
  const mates = selection.stackMates;
  const types = byType(world, mates);
  const isAdjustable = types.length <= FEW_TYPES || byTile(world, mates).size === 1;
  return (
    <section class="territory-selection" aria-label="Selected units">
      <ul class="territory-plate">
        {types.map(([row, kin]) => (
          <Share key={row} hud={hud} row={row} mates={kin} isAdjustable={isAdjustable} />
        ))}
        {selection.hasMixedSpeeds && (
          <li class="territory-together">
            <CommandButton
              hud={hud}
              shortcut={SHORTCUTS.together}
              icon={icons.together}
              variant="ghost"
              pressed={commander.keepsTogether.value}
            >
              {SHORTCUTS.together.label}
            </CommandButton>
          </li>
        )}
      </ul>
      <Commands hud={hud} />
    </section>
  );
}

function Commands({ hud }: { readonly hud: Hud }): VNode {
  const { commander } = hud;
  const { selection, queues } = commander;
  const wasQueuePressed = useRef(false);
  // Once its button has gone, nothing would show that the queue is on.
  useEffect(() => () => wasQueuePressed.current && commander.stopQueueing(), [commander]);
  const button = (name: keyof typeof ICONS, pressed?: boolean): VNode => (
    <CommandButton
      hud={hud}
      shortcut={SHORTCUTS[name]}
      icon={ICONS[name]}
      variant="ghost"
      pressed={pressed}
    >
      {SHORTCUTS[name].label}
    </CommandButton>
  );
  return (
    <div class="territory-plate territory-commands">
      {button("move", commander.holds({ kind: "move" }))}
      {button("advance", commander.holds({ kind: "advance" }))}
      {canBesiege(hud.world, selection.units) &&
        button("attack", commander.holds({ kind: "attack" }))}
      {button("hold")}
      <Tooltip content="Add orders after those already given, as holding Shift does.">
        <Button
          icon={icons.queue}
          variant="ghost"
          pressed={queues.value}
          onClick={() => {
            wasQueuePressed.current = !queues.value;
            if (queues.value) commander.stopQueueing();
            else queues.value = true;
          }}
        >
          Queue
        </Button>
      </Tooltip>
      <hr />
      {button("halve")}
      {button("kin")}
      <Tooltip content="Keep these units as a numbered group, as Ctrl and a digit does.">
        <Button icon={icons.group} variant="ghost" onClick={() => selection.saveGroup()}>
          Group
        </Button>
      </Tooltip>
      <IconButton
        icon="close"
        label="Deselect"
        shortcut="Esc"
        variant="ghost"
        onClick={() => commander.select(() => selection.set([]))}
      />
    </div>
  );
}

interface ShareProps {
  readonly hud: Hud;
  readonly row: number;
  /** The units of this type in the selected stacks, selected or not. */
  readonly mates: readonly Entity[];
  readonly isAdjustable: boolean;
}

function Share({ hud, row, mates, isAdjustable }: ShareProps): VNode {
  const { commander, world, session } = hud;
  const { selection } = commander;
  const type = world.rules.units[row];
  const chosen = selection.units.filter((unit) => world.components.Unit.type[unit] === row);
  const tip = (
    <span class="territory-tip">
      <span>
        <b>{type.name}</b>
        <ClassName hud={hud} row={row} />
      </span>
      {byFigures(world, mates)
        .slice(0, MOST_VARIETIES)
        .map(([unit]) => (
          <Stats key={unit} stats={unitStats(ownFigures(world, unit))} />
        ))}
      <UnitSheet hud={hud} row={row} />
      <small class="muted">Press to select only these.</small>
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
      {isAdjustable && step(-1)}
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
      {isAdjustable && step(1)}
    </li>
  );
}
