import { type Cell, cellOf, NO_ENTITY, type Tile, tileOf } from "@salient/ecs-core";
import { type Highlight, sameCell } from "@salient/renderer";
import { opponentOf, pieceAt } from "@salient/runtime/kit";
import { SideBadge } from "@salient/shell";
import { type Look, StatCard, spokenPlace } from "@salient/shell/board";
import type { VNode } from "preact";
import { type CreatureFacts, describeCreature } from "../describe.ts";
import { PLAYERS } from "../rules/opening.ts";
import { rangeOf } from "../rules/orders.ts";
import { certainArea } from "../rules/skills.ts";
import { activePlayer, creatureOf, type DuelWorld, isPicking, itemRow } from "../rules/world.ts";
import type { Controls } from "./controls.ts";
import { describeArea, describeEffect, playerName } from "./words.ts";

type Style = Omit<Highlight, "cells">;

const RANGE: Style = { colour: 0xf5222d, fill: 0.42, rim: 0.95 };
const THREAT: Style = { colour: 0x2a1055, fill: 0.45, rim: 0 };
const AIM: Style = { colour: 0xffe14d, fill: 0.16, rim: 0.6 };
const MARK: Style = { colour: 0xffffff, fill: 0.4, rim: 1 };

/** The highlights, pointer and card for the cell that the player points at. */
export function lookAt(controls: Controls, cell: Cell | null): Look {
  const { world, canOrder, isAnimating } = controls.session.view.value;
  if (isAnimating || isPicking(world)) return {};
  const creatures = PLAYERS.flatMap((player) => describeCreature(world, player) ?? []);
  const own = creatures[activePlayer(world)];
  const enemy = creatures[opponentOf(own.owner)];
  const pointedAt = creatures.find(({ at }) => sameCell(at, cell));
  const isSelected = canOrder && controls.isSelected.value;
  const range = isSelected ? cellsOf(world, rangeOf(world, creatureOf(world, own.owner))) : [];
  const goal = range.find((other) => sameCell(other, cell));
  const isFull = ({ energy }: CreatureFacts): boolean => energy >= world.tables.rules.fullEnergy;
  const aiming = controls.aiming.value;
  const aimer = aiming === null ? pointedAt : creatures[aiming];

  const highlights: Highlight[] = [];
  if (canOrder && isFull(enemy)) highlights.push({ cells: areaOf(world, enemy), ...THREAT });
  if (goal && isFull(own)) highlights.push({ cells: areaOf(world, { ...own, at: goal }), ...AIM });
  else if (aimer && !(isSelected && pointedAt === own)) {
    highlights.push({ cells: areaOf(world, aimer), ...AIM });
  }
  highlights.push({ cells: range, ...RANGE });
  if (canOrder) highlights.push({ cells: goal ? [own.at, goal] : [own.at], ...MARK });

  const isClickable = goal !== undefined || (canOrder && pointedAt === own);
  const subject = cell && subjectOf(world, cell, pointedAt);
  return {
    highlights,
    pointer: isClickable ? "pointer" : isSelected ? "not-allowed" : "default",
    // A card within the range would hide the cells that the player is choosing from.
    card: isSelected && isClickable ? null : subject?.card,
    label: cell ? `${spokenPlace(cell)}: ${subject?.name ?? "empty"}` : "",
  };
}

function cellsOf({ grid }: DuelWorld, tiles: readonly Tile[]): Cell[] {
  return tiles.map((tile) => cellOf(grid, tile));
}

function areaOf(world: DuelWorld, { type, at }: CreatureFacts): Cell[] {
  const { grid, tables } = world;
  return cellsOf(world, certainArea(grid, tables.creatures[type].skill, tileOf(grid, at)));
}

function subjectOf(
  world: DuelWorld,
  cell: Cell,
  creature: CreatureFacts | undefined,
): { name: string; card: VNode } | null {
  if (creature) {
    const { name, skill } = world.tables.creatures[creature.type];
    const { owner, hp, attack, speed, energy } = creature;
    const card = (
      <StatCard
        title={<SideBadge player={owner}>{name}</SideBadge>}
        stats={{ HP: hp, Attack: attack, Speed: speed, Energy: energy }}
        note={`${skill.name} hits ${describeArea(skill, world.tables)}.`}
      />
    );
    return { name: `${playerName(owner)}'s ${name}`, card };
  }
  const item = pieceAt(world, world.items(), tileOf(world.grid, cell));
  if (item === NO_ENTITY) return null;
  const row = itemRow(world, item);
  return {
    name: row.name,
    card: <StatCard title={row.name} note={`Gives ${describeEffect(row)}.`} />,
  };
}
