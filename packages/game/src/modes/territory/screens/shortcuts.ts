// Every command that has a key. The buttons, the keyboard and the reference all read this table.
import type { BattleRules } from "@salient/ecs-core";
import type { Hud } from "./hud.ts";

export interface Shortcut {
  readonly label: string;
  /** As `KeyboardEvent.key` gives it, with letters in capitals. */
  readonly key: string;
  readonly help: string;
  run(hud: Hud): void;
}

export const RECRUIT_KEYS = "QWERTYU";
export const BUILD_KEYS = "ZXCVB";
/** Moves the focus through the cards for which those letters do not suffice. */
export const MORE_CARDS_KEY = "I";

export const SHORTCUTS = {
  move: {
    label: "Move",
    key: "M",
    help: "Walk to a tile without stopping.",
    run: ({ commander }) => commander.toggleTool({ kind: "move" }),
  },
  advance: {
    label: "Advance",
    key: "A",
    help: "Walk to a tile, and stop to fight whoever comes in reach.",
    run: ({ commander }) => commander.toggleTool({ kind: "advance" }),
  },
  attack: {
    label: "Attack",
    key: "F",
    help: "Fire on a building until it falls.",
    run: ({ commander }) => commander.toggleTool({ kind: "attack" }),
  },
  hold: {
    label: "Hold",
    key: "H",
    help: "Stop and dig in. Units fire on enemies in reach by themselves.",
    run: ({ commander }) => commander.hold(),
  },
  halve: {
    label: "Half",
    key: "/",
    help: "Keep half of the selected units.",
    run: ({ commander }) => commander.select((selection) => selection.halve()),
  },
  kin: {
    label: "All alike",
    key: "G",
    help: "Select all your units of the selected types.",
    run: ({ commander }) => commander.select((selection) => selection.setKinOf(selection.units)),
  },
  army: {
    label: "Whole army",
    key: "O",
    help: "Select all but your builders. Press it again to take them too.",
    run: ({ commander }) => commander.select((selection) => selection.setArmy()),
  },
  idle: {
    label: "Next idle stack",
    key: "N",
    help: "Select the next stack that has no orders.",
    run: ({ commander }) =>
      commander.select((selection) => selection.setNextIdle(), { shows: true }),
  },
  strike: {
    label: "Air strike",
    key: "S",
    help: "Destroy a building anywhere, with everyone in it.",
    run: ({ commander }) => commander.toggleTool({ kind: "strike" }),
  },
  rally: {
    label: "Rally point",
    key: "L",
    help: "Choose where recruits march to. Press it twice to clear the point.",
    run: ({ commander }) => commander.toggleRally(),
  },
  repeat: {
    label: "Repeat",
    key: "P",
    help: "Choose a unit to recruit whenever there is gold, or stop doing so.",
    run: ({ commander }) => commander.toggleRepeat(),
  },
  yard: {
    label: "Next recruiting building",
    key: "K",
    help: "Recruit at another of your buildings.",
    run: ({ commander }) => commander.nextYard(),
  },
  threat: {
    label: "Danger",
    key: "D",
    help: "Hatch the tiles that enemies can fire on from where they stand.",
    run: ({ showsThreat }) => {
      showsThreat.value = !showsThreat.value;
    },
  },
  alert: {
    label: "Go to alert",
    key: "J",
    help: "Look at each alert in turn, the most urgent first.",
    run: (hud) => hud.visitAlert(),
  },
  home: {
    label: "Go home",
    key: "Home",
    help: "Look at your headquarters.",
    run: ({ commander }) => commander.lookAtHq(),
  },
  undo: {
    label: "Undo",
    key: "Backspace",
    help: "Take back your latest order, until its turn is played.",
    run: ({ commander }) => commander.undo(),
  },
} satisfies Record<string, Shortcut>;

/** The rows of the building table that can be built. */
export function blueprints({ buildings }: BattleRules): number[] {
  return [...buildings.keys()].filter((row) => buildings[row].cost !== null);
}

export type Keystroke = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey">;

/** Runs the command that a key stands for, and says whether there is one. */
export function pressKey(hud: Hud, stroke: Keystroke): boolean {
  const { commander, world, session } = hud;
  const key = stroke.key.length === 1 ? stroke.key.toUpperCase() : stroke.key;
  const hasControl = stroke.ctrlKey || stroke.metaKey;
  const shortcut = hasControl
    ? { A: SHORTCUTS.army, Z: SHORTCUTS.undo }[key]
    : Object.values(SHORTCUTS).find((candidate) => candidate.key === key);
  const isForAnyone = [SHORTCUTS.threat, SHORTCUTS.alert, SHORTCUTS.home].some(
    (one) => one === shortcut,
  );
  if (!commander.isPlaying && !isForAnyone) return false;

  // Shift changes a digit's `key`, but some layouts put signs such as "/" and "-" there too.
  const group = Number(/^Digit([1-9])$/.exec(stroke.code)?.[1]);
  const unitType = key.length === 1 ? RECRUIT_KEYS.indexOf(key) : -1;
  const building = key.length === 1 ? blueprints(world.rules)[BUILD_KEYS.indexOf(key)] : undefined;
  if (shortcut) shortcut.run(hud);
  else if (group && (hasControl || stroke.shiftKey)) commander.selection.saveGroup(group);
  else if (group) commander.recallGroup(group);
  else if (hasControl) return false;
  else if (key === "Escape") return commander.cancel();
  else if (key === "." && !session.clock) session.endTurn();
  else if (world.rules.units[unitType]) commander.recruit(unitType, batchOf(hud, stroke));
  else if (building !== undefined) commander.toggleTool({ kind: "build", type: building });
  else return false;
  return true;
}

/** Shift orders as many as a building lets out in a turn. */
export function batchOf({ world, batch }: Hud, { shiftKey }: { shiftKey: boolean }): number {
  return shiftKey ? world.rules.recruitsPerTurn : batch.value;
}
