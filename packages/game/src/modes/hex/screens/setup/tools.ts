import { type Cell, tileOf } from "@salient/ecs-core";
import { SIDES } from "../../rules/armies.ts";
import { isEdgeColumn } from "../../rules/field.ts";
import type { Opening } from "../../rules/opening.ts";
import type { HexSetup } from "../../schema.ts";
import {
  recruitAt,
  recruitsOf,
  withUnitAdded,
  withUnitMoved,
  withUnitRemoved,
  withWall,
} from "./edits.ts";

export const TOOLS = [
  { value: "walls", label: "Walls", hint: "Click or drag to paint walls, or to rub them out." },
  { value: "move", label: "Move", hint: "Click a unit, and then the cell where it should start." },
  {
    value: "red",
    label: "Add red",
    hint: "Click a cell to add a red unit, or a red unit to remove it.",
  },
  {
    value: "blue",
    label: "Add blue",
    hint: "Click a cell to add a blue unit, or a blue unit to remove it.",
  },
] as const;

export type Tool = (typeof TOOLS)[number]["value"];

/** What a click on the preview comes to: a new set-up, a unit picked up, or why it is refused. */
export type Result =
  { readonly setup: HexSetup } | { readonly held: Cell } | { readonly refusal: string };

export interface Click {
  readonly setup: HexSetup;
  readonly opening: Opening;
  readonly cell: Cell;
  /** The unit that the move tool has picked up. */
  readonly held: Cell | null;
}

const ON_A_WALL = { refusal: "A unit cannot start on a wall." };
const TAKEN = { refusal: "A unit stands there." };

export function isWallAt({ grid, walls }: Opening, cell: Cell): boolean {
  return walls.has(tileOf(grid, cell));
}

export function applyTool(tool: Tool, click: Click): Result {
  if (tool === "walls") return toggleWall(click);
  return tool === "move" ? moveUnit(click) : toggleUnit(click, SIDES.indexOf(tool));
}

function toggleWall({ setup, opening, cell }: Click): Result {
  if (isEdgeColumn(opening.grid, cell[0])) {
    return { refusal: "The first and last cell of a row can never be a wall." };
  }
  const isWall = isWallAt(opening, cell);
  if (!isWall && recruitAt(opening, cell)) return TAKEN;
  return { setup: withWall(setup, opening, cell, !isWall) };
}

function moveUnit({ setup, opening, cell, held }: Click): Result {
  if (recruitAt(opening, cell)) return { held: cell };
  const unit = held && recruitAt(opening, held);
  if (!unit) return { refusal: "Click a unit first." };
  return isWallAt(opening, cell) ? ON_A_WALL : { setup: withUnitMoved(setup, opening, unit, cell) };
}

function toggleUnit({ setup, opening, cell }: Click, owner: number): Result {
  const unit = recruitAt(opening, cell);
  const size = recruitsOf(opening, owner).length;
  if (unit) {
    if (unit.owner !== owner) return TAKEN;
    if (size === 1) return { refusal: "An army needs at least one unit." };
    return { setup: withUnitRemoved(setup, opening, unit) };
  }
  if (isWallAt(opening, cell)) return ON_A_WALL;
  if (size >= opening.grid.height) {
    return { refusal: `An army cannot have more units than the field has rows: ${size}.` };
  }
  return { setup: withUnitAdded(setup, opening, owner, cell) };
}
