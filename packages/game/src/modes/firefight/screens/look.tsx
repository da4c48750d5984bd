import { type Cell, entityById, tileOf } from "@salient/ecs-core";
import { type Highlight, sameCell } from "@salient/renderer";
import { SideBadge } from "@salient/shell";
import { type Look, StatCard } from "@salient/shell/board";
import type { VNode } from "preact";
import { type PawnView, reachView } from "../describe.ts";
import { hitChances } from "../rules/odds.ts";
import { type FirefightWorld, kindAt } from "../rules/world.ts";
import type { Controls, Intent } from "./controls.ts";
import { percent, playerName } from "./words.ts";

const SELECTED = 0xffd75e;
const REACH = 0x8ff5c0;

const POINTERS = {
  nothing: "default",
  select: "pointer",
  move: "pointer",
  fire: "crosshair",
  refused: "not-allowed",
} as const;

export function lookAt(controls: Controls, cell: Cell | null): Look {
  const { world } = controls.session.view.value;
  const highlights = highlightsOf(world, controls);
  if (!cell) return { highlights };

  const intent = controls.intentAt(cell);
  const pawn = controls.pawnOn(cell);
  const note = noteOn(world, intent, pawn);
  const what = pawn ? nameOf(pawn) : kindAt(world, tileOf(world.grid, cell)).name;
  // A card would cover the cone or the reach that the pointer has just brought up.
  const isTarget =
    intent.kind === "fire" ||
    controls.squad.some(({ plan }) => plan?.order === "fire" && sameCell(plan.at, cell));
  const hasCard = pawn && !isTarget && pawn.id !== controls.selected?.id;
  return {
    highlights,
    pointer: POINTERS[intent.kind],
    card: hasCard && cardOf(pawn),
    label: `Column ${cell[0] + 1}, row ${cell[1] + 1}. ${what}. ${note}`,
  };
}

function highlightsOf(world: FirefightWorld, { selected, tool }: Controls): Highlight[] {
  if (!selected) return [];
  const reach = tool === "move" ? (reachView(world, selected.id) ?? []) : [];
  return [
    { cells: reach.map(({ at }) => at), colour: REACH, fill: 0.16, rim: 0.6 },
    { cells: [selected.at], colour: SELECTED, fill: 0.5, rim: 1 },
  ];
}

function noteOn(world: FirefightWorld, intent: Intent, target?: PawnView): string {
  if (intent.kind === "refused") return intent.reason;
  if (intent.kind === "move") return "Move here.";
  if (intent.kind !== "fire") return "";
  if (!target) return "Fire this way.";
  const chances = hitChances(world, entityById(world, intent.pawn.id), target.at);
  return `Fire: ${percent(chances.get(entityById(world, target.id)) ?? 0)} to hit.`;
}

function nameOf({ team, weapon }: PawnView): string {
  return `${playerName(team)}: ${weapon.name}`;
}

function cardOf(pawn: PawnView): VNode {
  const { health, maxHealth, maxMovement, weapon } = pawn;
  const stats = {
    Health: `${health}/${maxHealth}`,
    Move: maxMovement,
    Shots: weapon.shots,
    Damage: weapon.damage,
    Range: weapon.range,
  };
  return (
    <StatCard title={<SideBadge player={pawn.team}>{nameOf(pawn)}</SideBadge>} stats={stats} />
  );
}
