// One value of the tables as the text of a cell, and back.
import type { Json } from "@salient/ecs-core";
import { FILE_LIMITS } from "../limits.ts";
import { branchesOf, choicesOf, isRowId, memberShape, type Shape } from "../shape/shape.ts";
import { foldKey, quote } from "../spelling.ts";
import { readPlainJson } from "../text/plain-json.ts";
import { type Notation, readNumber } from "./numbers.ts";

export type Cell = { readonly value: Json } | { readonly fault: string };

/** Spreadsheets save their truth values in the language that they are set to. */
const TRUE = /^(true|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|истина|1)$/;
const FALSE = /^(false|no|falsch|faux|falso|onwaar|fałsz|ложь|0)$/;

/** A spreadsheet would run this as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r]/;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;
const LIST_SEPARATOR = /[,;\n]/;

export function takesNumbers(shape: Shape): boolean {
  return takes(shape, "number") || takes(shape, "integer");
}

/** What cannot be what the shape asks for stays text, for the validator to explain. */
export function readCell(written: string, shape: Shape, notation: Notation): Cell {
  const text = written.trim();
  if (SPREADSHEET_ERROR.test(text))
    return { fault: `Found ${text}, which a spreadsheet shows when a formula fails.` };
  if (shape.type === "string" && !isRowId(shape) && !choicesOf(shape))
    return { value: unguard(text) };
  const word = foldKey(text);
  if (word === "null") return { value: null };
  const numbers = takesNumbers(shape) ? readNumber(text, notation, !takes(shape, "number")) : [];
  if (numbers.length === 1) return { value: numbers[0] };
  if (numbers.length > 1) {
    const [small, large] = numbers;
    const plain = Number.isInteger(small) ? small : `${text}0`;
    return {
      fault: `Found ${quote(text)}, which may be ${small} or ${large}. Write ${plain} or ${large}.`,
    };
  }
  if (takes(shape, "boolean") && (TRUE.test(word) || FALSE.test(word)))
    return { value: TRUE.test(word) };
  if (shape.type !== "string" && /^[[{]/.test(text))
    return { value: readPlainJson(text, FILE_LIMITS.nesting).value ?? text };
  return { value: takesIdList(shape) ? splitList(unguard(text)) : unguard(text) };
}

export function writeCell(value: Json | undefined, shape: Shape): string {
  if (value === undefined) return "";
  if (typeof value === "string") return guard(value);
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  const json = JSON.stringify(value);
  if (!Array.isArray(value) || value.length === 0 || !takesIdList(shape)) return json;
  const listed = guard(value.join(", "));
  const reread = readCell(listed, shape, { mark: ".", isShown: true });
  return "value" in reread && JSON.stringify(reread.value) === json ? listed : json;
}

export function guard(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function splitList(text: string): string[] {
  return text
    .split(LIST_SEPARATOR)
    .map((item) => item.trim())
    .filter(Boolean);
}

function takes(shape: Shape, type: string): boolean {
  return branchesOf(shape).some((branch) => branch.type === type);
}

function takesIdList(shape: Shape): boolean {
  return branchesOf(shape).some(
    (branch) => branch.type === "array" && isRowId(memberShape(branch, 0)),
  );
}
