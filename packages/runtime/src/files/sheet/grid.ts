import Papa from "papaparse";
import { unreadable } from "../file-error.ts";
import { foldKey } from "../spelling.ts";

/** A spreadsheet's cells, row by row. */
export interface Grid {
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
}

export const ID_COLUMN = "id";

const DELIMITERS = [",", ";", "\t"];
/** How far down the header may lie, below titles and notes. */
const HEADER_ROWS = 100;

export function isIdHeading(cell: string): boolean {
  return foldKey(cell) === ID_COLUMN;
}

/** The index of the first row that has `id` beside another heading, or -1. */
export function headerIndex(rows: Grid["rows"]): number {
  return rows
    .slice(0, HEADER_ROWS)
    .findIndex((row) => row.some(isIdHeading) && row.filter((cell) => cell.trim()).length > 1);
}

/** The delimiter under which the text has a header. Counting them would be misled by decimal commas. */
export function delimiterOf(text: string): string | undefined {
  return DELIMITERS.find((delimiter) => headerIndex(parse(text, delimiter, HEADER_ROWS).data) >= 0);
}

export function readGrid(name: string, text: string, delimiter: string): Grid {
  const { data, errors } = parse(text, delimiter);
  if (errors.length === 0) return { rows: data, delimiter };
  const line = (errors[0].row ?? 0) + 1;
  const message = `In row ${line}, a cell begins with a quote and does not end with one. Inside a cell, a quote is written twice.`;
  throw unreadable(name, message, { line, column: 1 });
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter, newline: "\n", preview });
}

/** As a spreadsheet shows it: column 1 is A, and 27 is AA. */
export function columnLetters(column: number): string {
  if (column < 1) return "";
  const letter = String.fromCharCode("A".charCodeAt(0) + ((column - 1) % 26));
  return columnLetters(Math.floor((column - 1) / 26)) + letter;
}
