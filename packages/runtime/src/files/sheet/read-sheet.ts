import type { Json, JsonObject, Mode, Problem } from "@salient/ecs-core";
import { type FileProblem, type Place, unreadable } from "../file-error.ts";
import { MAX_PROBLEMS } from "../limits.ts";
import type { Shape } from "../shape/shape.ts";
import { foldId, quote } from "../spelling.ts";
import { decodeText, type SourceFile } from "../text/decode.ts";
import type { Document } from "../text/document.ts";
import { readCell, takesNumbers, unguard } from "./cells.ts";
import {
  columnLetters,
  delimiterOf,
  type Grid,
  headerIndex,
  ID_COLUMN,
  isIdHeading,
  readGrid,
} from "./grid.ts";
import { type Heading, readHeading } from "./headings.ts";
import { notationOf } from "./numbers.ts";
import { rowTablesOf, tableNamedBy } from "./row-tables.ts";

/** Rows and columns count from 1, as in a spreadsheet. */
interface Column extends Heading {
  readonly column: number;
}

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

type Report = (place: Place, path: Problem["path"], message: string) => void;

/** The heading of a column that is for the modder alone. */
const NOTES = /^(#.*|notes?|remarks?|comments?)$/is;
/** The id of a last row that only sums up the others. */
const TOTAL = /^((grand )?totals?|sum|average):?$/i;

export function isSheet({ name }: Pick<SourceFile, "name">): boolean {
  return /\.[ct]sv$/i.test(name);
}

/** A `.csv` or `.tsv` file as the mod that it stands for. Throws a `FileError` if it has no header. */
export function readSheet(mode: Mode, file: SourceFile): Document {
  const text = decodeText(file);
  const delimiter = delimiterOf(text);
  if (delimiter === undefined) {
    const message = `Found no header. One row must have "${ID_COLUMN}" and the keys that it changes, such as: ${ID_COLUMN},hp,cost`;
    throw unreadable(file.name, message);
  }
  const grid = readGrid(file.name, text, delimiter);
  const sheet = sheetFrom(mode, tableNamedBy(mode, file.name), file.name, grid);
  return { ...sheet, pictureAt: file.pictureAt };
}

/** The mod that a grid with a header makes of one table. Its problems name their cells. */
export function sheetFrom(mode: Mode, table: string, name: string, grid: Grid): Document {
  const problems: FileProblem[] = [];
  const report: Report = (place, path, message) => {
    if (problems.length <= MAX_PROBLEMS) problems.push(inCell(name, place, { path, message }));
  };
  const [header, ...body] = grid.rows
    .map((cells, index) => ({ line: index + 1, cells }))
    .slice(headerIndex(grid.rows))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
  const idColumn = header.cells.findIndex(isIdHeading) + 1;
  if (body.length > 1 && TOTAL.test(cellAt(body[body.length - 1], idColumn))) body.pop();
  const rowShape = rowTablesOf(mode).get(table) ?? {};
  const columns = readHeader(header, idColumn, rowShape, report);
  // Where a row needs figures, an id without any is a subtitle, or changes nothing.
  const hasFigures = ({ cells }: Row): boolean =>
    cells.some((cell, index) => index + 1 !== idColumn && cell.trim());
  const rows = rowsById(
    rowShape.required ? body.filter(hasFigures) : body,
    header,
    idColumn,
    report,
  );
  const figures = columns
    .filter(({ shape }) => takesNumbers(shape))
    .flatMap(({ column }) => [...rows.values()].map((row) => cellAt(row, column)));
  const notation = notationOf(figures, grid.delimiter);

  const patches = [...rows].map(([id, row]) => {
    const values = columns.flatMap(({ column, path, shape }): JsonEntry[] => {
      if (!cellAt(row, column)) return [];
      const cell = readCell(cellAt(row, column), shape, notation);
      if ("value" in cell) return [[path, cell.value]];
      report({ line: row.line, column }, [table, id, ...path], cell.fault);
      return [];
    });
    return [id, nest(values)];
  });
  const value: JsonObject = { mode: mode.id, [table]: Object.fromEntries(patches) };

  const placeOf = ([first, id, ...rest]: Problem["path"]): Place => {
    const row = first === table ? rows.get(foldId(String(id))) : undefined;
    const holder = rest.length > 0 ? columns.find(({ path }) => overlap(path, rest)) : undefined;
    return { line: (row ?? header).line, column: (row && holder?.column) ?? idColumn };
  };
  const place = (problem: Problem): FileProblem => inCell(name, placeOf(problem.path), problem);
  return { name, text: `${JSON.stringify(value, null, 2)}\n`, value, problems, place };
}

function readHeader({ line, cells }: Row, idColumn: number, row: Shape, report: Report): Column[] {
  const columns: Column[] = [];
  for (const [index, text] of cells.entries()) {
    const column = index + 1;
    if (column === idColumn || !text.trim() || NOTES.test(text.trim())) continue;
    const heading = readHeading(text, row);
    const twin =
      typeof heading !== "string" && columns.find(({ path }) => overlap(path, heading.path));
    if (typeof heading === "string") report({ line, column }, [], heading);
    else if (!twin) columns.push({ ...heading, column });
    else {
      const message = `Column ${columnLetters(twin.column)} has ${twin.path.join(".")} already. Keep one of them.`;
      report({ line, column }, [], message);
    }
  }
  return columns;
}

function rowsById(
  body: readonly Row[],
  header: Row,
  idColumn: number,
  report: Report,
): Map<string, Row> {
  const rows = new Map<string, Row>();
  for (const row of body) {
    const { line, cells } = row;
    const id = foldId(unguard(cellAt(row, idColumn)));
    const twin = rows.get(id);
    const place = { line, column: idColumn };
    if (!id) report(place, [], "This row has no id.");
    else if (twin) report(place, [], `${quote(id)} is in row ${twin.line} too. Keep one of them.`);
    else rows.set(id, row);
    const stray = cells.findIndex((cell, index) => cell.trim() && !cellAt(header, index + 1)) + 1;
    if (stray) {
      const message = `Found ${quote(cellAt(row, stray))} in a column that has no heading.`;
      report({ line, column: stray }, [], message);
    }
  }
  return rows;
}

function cellAt({ cells }: Row, column: number): string {
  return cells[column - 1]?.trim() ?? "";
}

/** Whether one path is the other, or lies inside it. */
function overlap(a: Problem["path"], b: Problem["path"]): boolean {
  return a.slice(0, b.length).every((step, index) => step === b[index]);
}

type JsonEntry = readonly [path: readonly string[], value: Json];

/** One object of all the values. Unlike a merge, it keeps the `null` that removes a key. */
function nest(entries: readonly JsonEntry[]): JsonObject {
  const keys = [...new Set(entries.map(([[key]]) => key))];
  return Object.fromEntries(
    keys.map((key) => {
      const inner = entries
        .filter(([[first]]) => first === key)
        .map(([path, value]): JsonEntry => [path.slice(1), value]);
      return [key, inner[0][0].length === 0 ? inner[0][1] : nest(inner)];
    }),
  );
}

function inCell(file: string, place: Place, { path, message }: Problem): FileProblem {
  const cell = `(Row ${place.line}, column ${columnLetters(place.column)}.)`;
  return { file, ...place, path, message: `${message} ${cell}` };
}
