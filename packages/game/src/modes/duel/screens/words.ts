import { counted } from "@salient/runtime/kit";
import { standsUpright } from "@salient/shell/board";
import type { DuelTables, ItemRow, Skill } from "../schema.ts";

export function playerName(player: number): string {
  return `Player ${player + 1}`;
}

/** What a skill hits, as the end of a sentence. Rows and columns are those on the screen. */
export function describeArea({ shape, size }: Skill, { rules }: DuelTables): string {
  const [row, column] = standsUpright(rules) ? ["column", "row"] : ["row", "column"];
  switch (shape) {
    case "columns":
      return counted(Math.min(size, rules.width), `random ${column}`);
    case "star":
      return `its row, column and diagonals, up to ${counted(size, "cell")} away`;
    case "square":
      return `the ${2 * size + 1} × ${2 * size + 1} square around it`;
    case "rows":
      return size === 0
        ? `its own ${row}`
        : `its own ${row} and ${counted(size, row)} on either side`;
  }
}

export function describeEffect({ raises, amount }: ItemRow): string {
  return raises === "energy"
    ? `the energy of ${counted(amount, "more move")}`
    : `+${amount} ${raises}`;
}
