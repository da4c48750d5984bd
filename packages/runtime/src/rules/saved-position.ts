// What the modes need to check a saved position. Each check throws an `InputError` at once.
import {
  FIRST_PIECE,
  InputError,
  NOBODY,
  type Problem,
  type SnapshotJson,
  type Tile,
  type World,
} from "@salient/ecs-core";
import * as z from "zod";
import { validate } from "../files/shape/validate.ts";

/** One row of a saved position, whose figures are checked as they are read. */
export class SavedPiece {
  readonly id: number;
  readonly tile: Tile;
  readonly #start: World;
  readonly #position: SnapshotJson;
  readonly #row: number;

  constructor(start: World, position: SnapshotJson, row: number) {
    this.#start = start;
    this.#position = position;
    this.#row = row;
    this.id = position.columns["Identity.id"][row];
    this.tile = this.figure("Position.tile", 0, start.grid.width * start.grid.height - 1);
  }

  figure(column: string, least: number, most: number = least): number {
    const value = this.#position.columns[column][this.#row];
    if (value >= least && value <= most) return value;
    const allowed = least === most ? least : `from ${least} to ${most}`;
    throw contradiction(
      ["columns", column, this.#row],
      `Found ${value}, but it must be ${allowed}.`,
    );
  }

  /** The row of a table that the column names. */
  rowOf<Row>(column: string, table: readonly Row[]): Row {
    return table[this.figure(column, 0, table.length - 1)];
  }

  owner({ mayBeNeutral = false } = {}): number {
    return this.figure("Owner.player", mayBeNeutral ? NOBODY : 0, this.#start.players - 1);
  }

  checkHealth(most: number): void {
    // The blow that ends a match may leave its victim on the board.
    this.figure("Health.hp", this.#position.outcome ? 0 : 1, this.figure("Health.max", 1, most));
  }

  /** `fault` ends a sentence that begins with the piece. */
  check(holds: boolean, fault: string): void {
    if (!holds) throw contradiction([], `Piece ${this.id} ${fault}.`);
  }
}

export function savedPieces(start: World, position: SnapshotJson, archetype: string): SavedPiece[] {
  const wanted = start.registry.archetypeNames.indexOf(archetype) + 1;
  const archetypes = position.columns["Identity.archetype"];
  const pieces: SavedPiece[] = [];
  for (let row = FIRST_PIECE; row < archetypes.length; row++) {
    if (archetypes[row] === wanted) pieces.push(new SavedPiece(start, position, row));
  }
  return pieces;
}

export function savedState<State>(schema: z.ZodType<State>, { state }: SnapshotJson): State {
  const { value, problems } = validate(schema, state);
  if (value !== undefined) return value;
  throw contradiction(["state", ...problems[0].path], problems[0].message);
}

export function indexBelow(length: number): z.ZodInt {
  return z
    .int()
    .min(0)
    .max(length - 1);
}

export function checkApart(pieces: readonly SavedPiece[]): void {
  const taken = new Set<Tile>();
  for (const piece of pieces) {
    piece.check(!taken.has(piece.tile), "stands on another's tile");
    taken.add(piece.tile);
  }
}

/** For a mode whose ground never changes. */
export function checkTerrain(start: World, { columns }: SnapshotJson): void {
  const { kind } = start.components.Terrain;
  const tile = columns["Terrain.kind"].findIndex((saved, at) => saved !== kind[at]);
  if (tile >= 0)
    throw contradiction(["columns", "Terrain.kind", tile], "This is not the match's map.");
}

/** In a match that goes on, each of these players must have one of the pieces. */
export function checkPresent(
  { outcome }: SnapshotJson,
  players: readonly number[],
  pieces: readonly SavedPiece[],
  noun: string,
): void {
  const absent = players.find((player) => !pieces.some((piece) => piece.owner() === player));
  if (outcome || absent === undefined) return;
  throw contradiction([], `The match goes on, but player ${absent} has no ${noun}.`);
}

export function contradiction(path: Problem["path"], message: string): InputError {
  return new InputError([{ path, message }]);
}
