// Every command that has a key. The buttons, the keyboard and the reference all read this table.
import type { Signal } from "@preact/signals";
import type { BattleRules } from "@salient/ecs-core";
import { type Keystroke, keyName, usualKey } from "@salient/shell";
import { blueprintsOf, recruitsOf } from "./command/roster.ts";
import type { Hud } from "./hud.ts";

export interface Shortcut {
  readonly label: string;
  /** The usual one, as `keyName` gives it. The player may have put another in its place. */
  readonly key: string;
  readonly help: string;
  /** Whether the rules have the command at all. Most have no need to say. */
  isOffered?(rules: BattleRules): boolean;
  run(hud: Hud): void;
}

export const RECRUIT_KEYS = "QWERTYU";
export const BUILD_KEYS = "ZXCV";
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
  together: {
    label: "Together",
    key: ",",
    help: "Walk at the pace of the slowest.",
    run: ({ commander: { keepsTogether } }) => toggle(keepsTogether),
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
  expand: {
    label: "Expand",
    key: "B",
    help: "Builders pick their own sites, one after another. The selected ones go, or else two who are free.",
    run: ({ commander }) => commander.expand(),
  },
  reserve: {
    label: "Gold reserve",
    key: "Shift+B",
    help: "Change how much gold the expanding builders leave you.",
    run: ({ commander }) => commander.expansion.changeReserve(),
  },
  strike: {
    label: "Air strike",
    key: "S",
    help: "Destroy a building anywhere, with everyone in it.",
    isOffered: ({ airStrikes = true }) => airStrikes,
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
    help: "Choose a mix of units to recruit whenever there is gold, or stop doing so.",
    run: ({ commander }) => commander.recruiting.toggleRepeat(),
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
    run: ({ commander }) => toggle(commander.showsThreat),
  },
  alert: {
    label: "Go to alert",
    key: "J",
    help: "Look at each alert in turn, the most urgent first.",
    run: (hud) => hud.visitAlert(),
  },
  ping: {
    label: "Mark a place",
    key: "Shift+J",
    help: "Online, show your allies a tile. Alt-click does so too.",
    run: ({ commander, session }) => session.pings && commander.toggleTool({ kind: "ping" }),
  },
  home: {
    label: "Go home",
    key: "Home",
    help: "Look at your headquarters.",
    run: ({ commander }) => commander.lookAtHome(),
  },
  undo: {
    label: "Undo",
    key: "Backspace",
    help: "Take back your latest order, until its turn is played.",
    run: ({ commander }) => commander.undo(),
  },
} satisfies Record<string, Shortcut>;

export function shortcutsUnder(rules: BattleRules): Shortcut[] {
  return Object.values<Shortcut>(SHORTCUTS).filter(({ isOffered }) => isOffered?.(rules) ?? true);
}

function toggle(setting: Signal<boolean>): void {
  setting.value = !setting.value;
}

/** Runs the command that a key stands for, and says whether there is one. */
export function pressKey(hud: Hud, stroke: Keystroke): boolean {
  const { commander, world, session } = hud;
  const { recruiting } = commander;
  const key = usualKey(keyName(stroke));
  const hasControl = stroke.ctrlKey || stroke.metaKey;
  const boundTo = (name: string): Shortcut | undefined =>
    shortcutsUnder(world.rules).find((candidate) => candidate.key === name);
  const shortcut = hasControl
    ? { A: SHORTCUTS.army, Z: SHORTCUTS.undo }[keyName(stroke)]
    : (stroke.shiftKey && boundTo(`Shift+${key}`)) || boundTo(key);
  const isForAnyone = [SHORTCUTS.threat, SHORTCUTS.alert, SHORTCUTS.home].some(
    (one) => one === shortcut,
  );
  if (!commander.isPlaying && !isForAnyone) return false;

  // Shift changes a digit's `key`, but some layouts put signs such as "/" and "-" there too.
  const group = Number(/^Digit([1-9])$/.exec(stroke.code)?.[1]);
  const player = commander.player ?? 0;
  const unitType = recruitsOf(world, player)[[...RECRUIT_KEYS].indexOf(key)];
  const building = blueprintsOf(world, player)[[...BUILD_KEYS].indexOf(key)];
  if (shortcut) shortcut.run(hud);
  else if (group && (hasControl || stroke.shiftKey)) commander.selection.saveGroup(group);
  else if (group) commander.recallGroup(group);
  else if (hasControl) return false;
  else if (key === "Escape") return commander.cancel();
  else if (key === "." && !session.clock) session.endTurn();
  else if (unitType !== undefined) recruiting.press(unitType, recruiting.countFor(stroke));
  else if (building !== undefined) commander.toggleTool({ kind: "build", type: building });
  else return false;
  return true;
}
