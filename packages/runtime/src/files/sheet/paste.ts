import type { Mode } from "@salient/ecs-core";
import { counted } from "../../wording.ts";
import { unreadable } from "../file-error.ts";
import type { Document } from "../text/document.ts";
import { delimiterOf, ID_COLUMN, readGrid } from "./grid.ts";
import { sheetFrom } from "./read-sheet.ts";

/** Where cells land: the table's rows and columns from the chosen cell on. */
export interface PasteTarget {
  readonly table: string;
  /** Without them, the first pasted column has the ids. */
  readonly ids?: readonly string[];
  readonly headings: readonly string[];
}

const NAME = "The pasted cells";

/** Cells from a spreadsheet's clipboard, as a mod. With a header of their own, they go by that. */
export function readPaste(
  mode: Mode,
  text: string,
  { table, ids, headings }: PasteTarget,
): Document {
  const delimiter = delimiterOf(text);
  const grid = readGrid(NAME, text.replace(/[\r\n]+$/, ""), delimiter ?? "\t");
  if (delimiter) return sheetFrom(mode, table, NAME, grid);
  const rows = grid.rows.map((cells, index) => (ids ? [ids[index], ...cells] : cells));
  if (ids && rows.length > ids.length) {
    const sizes = `They have ${counted(rows.length, "row")}, and there is room for ${ids.length}`;
    throw unreadable(NAME, `${sizes}. To add rows, copy the header and the ids too.`);
  }
  return sheetFrom(mode, table, NAME, { ...grid, rows: [[ID_COLUMN, ...headings], ...rows] });
}
