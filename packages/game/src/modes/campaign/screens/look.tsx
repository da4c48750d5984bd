import { allTiles, type Cell, cellOf, entityById, tileOf } from "@salient/ecs-core";
import type { Highlight } from "@salient/renderer";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { SideBadge } from "@salient/shell";
import { type Look, StatCard } from "@salient/shell/board";
import type { VNode } from "preact";
import type { CharacterView } from "../describe.ts";
import { cellsApart, damageOf, movesOf, targetsOf } from "../rules/actions.ts";
import { type CampaignWorld, characterAt } from "../rules/world.ts";
import type { Controls, Intent } from "./controls.ts";
import { rounded } from "./words.ts";

const SELECTED = 0xffc933;
const MOVE = 0x12d65a;
const ATTACK = 0xf5222d;
const THREAT = 0x2a1055;

export function lookAt(controls: Controls, cell: Cell | null): Look {
  const { world, viewer, canOrder } = controls.session.view.value;
  const { selected } = controls;
  const highlights = selected ? optionsOf(world, selected) : [];
  if (!cell) return { highlights };

  const intent = controls.intentAt(cell);
  if (intent.kind === "order") {
    const colour = intent.order.order === "move" ? MOVE : ATTACK;
    highlights.push({ cells: [cell], colour, fill: 0.7, rim: 1 });
  }
  const character = controls.characterOn(cell);
  const enemy = canOrder && character?.owner !== viewer ? character : undefined;
  if (enemy) highlights.unshift(reachOf(world, enemy));
  const threat = enemy && selected && threatOf(world, enemy, selected);
  const note = [noteOn(world, intent), threat].filter(Boolean).join(" ");
  // A tap would leave the card lying over the moves that it has just brought up.
  const isTapped = character?.id === selected?.id && matchMedia("(hover: none)").matches;
  const place = `Column ${cell[0] + 1}, row ${cell[1] + 1}.`;
  return {
    highlights,
    pointer: pointerFor(intent),
    card: character && !isTapped && cardOf(world, character, note),
    label: [place, character && spokenCard(world, character), note].filter(Boolean).join(" "),
  };
}

function pointerFor(intent: Intent): Look["pointer"] {
  switch (intent.kind) {
    case "nothing":
      return "default";
    case "select":
      return "pointer";
    case "order":
      return intent.order.order === "move" ? "pointer" : "crosshair";
    case "refused":
      return "not-allowed";
  }
}

/** A finger cannot hover, so all that the character can do is marked too, more faintly. */
function optionsOf(world: CampaignWorld, { id, at }: CharacterView): Highlight[] {
  const character = entityById(world, id);
  const { tile } = world.components.Position;
  const moves = movesOf(world, character).map((to) => cellOf(world.grid, to));
  const targets = targetsOf(world, character).map((target) => cellOf(world.grid, tile[target]));
  return [
    { cells: moves, colour: 0x0c8f48, fill: 0.16, rim: 0.7 },
    { cells: targets, colour: ATTACK, fill: 0.18 },
    { cells: [at], colour: SELECTED, fill: 0.55, rim: 1 },
  ];
}

/** Whoever steps into these cells is struck first. */
function reachOf(world: CampaignWorld, { at, class: kind }: CharacterView): Highlight {
  const { grid, tables } = world;
  const tiles = allTiles(grid).filter(
    (tile) => cellsApart(grid, tileOf(grid, at), tile) <= tables.classes[kind].reach,
  );
  return { cells: tiles.map((tile) => cellOf(grid, tile)), colour: THREAT, fill: 0.3, rim: 0 };
}

function threatOf(world: CampaignWorld, enemy: CharacterView, own: CharacterView): string {
  const damage = damageOf(world, entityById(world, enemy.id), entityById(world, own.id));
  const [attacker, target] = [enemy, own].map((each) => world.tables.classes[each.class].name);
  return `The ${attacker} hits your ${target} for ${rounded(damage / THOUSANDTHS)}.`;
}

function noteOn(world: CampaignWorld, intent: Intent): string | undefined {
  if (intent.kind === "refused") return intent.reason;
  if (intent.kind !== "order") return undefined;
  if (intent.order.order === "move") return "Move here.";
  const [attacker, target] = [intent.order.from, intent.order.at].map((cell) =>
    characterAt(world, tileOf(world.grid, cell)),
  );
  const damage = damageOf(world, attacker, target);
  const kills = damage >= world.components.Health.hp[target];
  return `Attack for ${rounded(damage / THOUSANDTHS)}${kills ? ": a kill" : ""}.`;
}

function statsOf(world: CampaignWorld, character: CharacterView): Record<string, number> {
  const { move, reach } = world.tables.classes[character.class];
  return {
    Rank: character.rank,
    Attack: rounded(character.attack),
    Defence: rounded(character.defence),
    Health: rounded(character.health),
    Move: move,
    Reach: reach,
  };
}

function cardOf(world: CampaignWorld, character: CharacterView, note?: string): VNode {
  const { name } = world.tables.classes[character.class];
  const title = <SideBadge player={character.owner}>{name}</SideBadge>;
  return <StatCard title={title} stats={statsOf(world, character)} note={note} />;
}

function spokenCard(world: CampaignWorld, character: CharacterView): string {
  const stats = Object.entries(statsOf(world, character)).map((stat) => stat.join(" "));
  return `${world.tables.classes[character.class].name}. ${stats.join(", ")}.`;
}
