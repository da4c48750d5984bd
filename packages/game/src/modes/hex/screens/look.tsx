import {
  type Cell,
  cellOf,
  NO_ENTITY,
  neighbours,
  pathTo,
  type Tile,
  tileOf,
} from "@salient/ecs-core";
import { type Highlight, sameCell } from "@salient/renderer";
import { opponentOf, playerToMove } from "@salient/runtime/kit";
import { SideBadge } from "@salient/shell";
import { type Look, StatCard, spokenPlace } from "@salient/shell/board";
import type { VNode } from "preact";
import { describeUnit, type UnitFacts } from "../describe.ts";
import { rangeOf } from "../rules/orders.ts";
import { armyOf, damageOf, type HexWorld, isWall } from "../rules/world.ts";
import type { Controls } from "./controls.ts";
import { enemiesBeside, nextStep, type Plan, type Step, standFor, unitOn } from "./plan.ts";
import { LIVERIES } from "./sides.ts";
import { formatRange } from "./words.ts";

const WHITE = 0xffffff;
const GOLD = 0xffc933;

/** The highlights, pointer and card for the cell that the player points at. */
export function lookAt(controls: Controls, cell: Cell | null): Look {
  const { world, canOrder, isAnimating } = controls.session.view.value;
  if (isAnimating) return {};
  const plan = controls.plan.value;
  const step = cell && canOrder ? nextStep(world, playerToMove(world), plan, cell) : null;
  const unit = cell && unitShownOn(world, plan, cell);
  const isSelected = unit !== null && plan !== null && sameCell(unit.at, plan.from);
  return {
    highlights: [
      ...(canOrder ? planHighlights(world, plan) : []),
      ...(unit && !plan ? [rangeHighlight(world, unit.at, 0.16, 0.35)] : []),
      ...(cell && step ? stepHighlights(world, cell, step) : []),
    ],
    pointer: pointerFor(step, plan),
    // The selected unit's card would hide the cells that it may go to.
    card: unit && !isSelected && <UnitCard world={world} unit={unit} step={step} />,
    label: cell ? `${spokenPlace(cell)}: ${contents(world, cell, unit)}` : "",
  };
}

/** A unit that has walked ahead of its order is seen where it went. */
function unitShownOn(world: HexWorld, plan: Plan | null, cell: Cell): UnitFacts | null {
  const hasLeft = plan?.to && sameCell(cell, plan.from) && !sameCell(cell, plan.to);
  const unit = unitOn(world, plan?.to && sameCell(cell, plan.to) ? plan.from : cell);
  return hasLeft || unit === NO_ENTITY ? null : describeUnit(world, unit);
}

function tinted(
  world: HexWorld,
  tiles: Iterable<Tile>,
  style: Omit<Highlight, "cells">,
): Highlight {
  return { cells: Array.from(tiles, (tile) => cellOf(world.grid, tile)), ...style };
}

function rangeHighlight(world: HexWorld, at: Cell, fill: number, rim: number): Highlight {
  const unit = unitOn(world, at);
  const colour = LIVERIES[world.components.Owner.player[unit]].tint;
  return tinted(world, rangeOf(world, unit).keys(), { colour, fill, rim });
}

function planHighlights(world: HexWorld, plan: Plan | null): Highlight[] {
  const player = playerToMove(world);
  const tilesOf = (side: number): Tile[] =>
    armyOf(world, side).map((unit) => world.components.Position.tile[unit]);
  if (!plan) return [tinted(world, tilesOf(player), { colour: WHITE, fill: 0.3, rim: 0.9 })];
  const here: Highlight = { cells: [plan.to ?? plan.from], colour: WHITE, fill: 0.6, rim: 1 };
  const target = { colour: GOLD, fill: 0.75, rim: 1 };
  if (plan.to) {
    const around = neighbours(world.grid, tileOf(world.grid, plan.to));
    const open = around.filter((tile) => !isWall(world, tile));
    return [
      tinted(world, open, { colour: WHITE, fill: 0.2, rim: 0.8 }),
      tinted(world, enemiesBeside(world, player, plan.to), target),
      here,
    ];
  }
  const unit = unitOn(world, plan.from);
  const inReach = tilesOf(opponentOf(player)).filter((tile) => standFor(world, unit, tile));
  return [rangeHighlight(world, plan.from, 0.24, 0.6), tinted(world, inReach, target), here];
}

function stepHighlights(world: HexWorld, cell: Cell, step: Step): Highlight[] {
  if (step.kind === "refuse" || isWall(world, tileOf(world.grid, cell))) return [];
  const pointed: Highlight = { cells: [cell], colour: WHITE, fill: 0.25, rim: 1 };
  if (step.kind === "order" || !step.plan.to) return [pointed];
  const range = rangeOf(world, unitOn(world, step.plan.from));
  const path = pathTo(range, tileOf(world.grid, step.plan.to));
  return [tinted(world, path, { colour: WHITE, fill: 0.55, rim: 0.9 }), pointed];
}

function pointerFor(step: Step | null, plan: Plan | null): Look["pointer"] {
  if (!step) return "default";
  if (step.kind === "refuse") return plan ? "not-allowed" : "default";
  return step.kind === "order" && step.order.attack ? "crosshair" : "pointer";
}

function unitName(world: HexWorld, { owner, type }: UnitFacts): string {
  return `${LIVERIES[owner].name} ${world.tables.units[type].name}`;
}

function contents(world: HexWorld, cell: Cell, unit: UnitFacts | null): string {
  if (!unit) return isWall(world, tileOf(world.grid, cell)) ? "wall" : "empty";
  const { hp, damage, speed } = unit;
  return `${unitName(world, unit)}, ${hp} hp, damage ${formatRange(damage)}, speed ${speed}`;
}

function UnitCard(props: { world: HexWorld; unit: UnitFacts; step: Step | null }): VNode {
  const { world, unit, step } = props;
  const isTarget = step?.kind === "order" && step.order.attack;
  const blow = isTarget && formatRange(damageOf(world, unitOn(world, step.order.from)));
  return (
    <StatCard
      title={
        <SideBadge player={unit.owner} colour={LIVERIES[unit.owner].colour}>
          {unitName(world, unit)}
        </SideBadge>
      }
      stats={{
        HP: `${unit.hp}/${unit.maxHp}`,
        Damage: formatRange(unit.damage),
        Speed: unit.speed,
      }}
      note={blow && `Attack for ${blow}`}
    />
  );
}
