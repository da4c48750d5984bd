import type { Json } from "@salient/ecs-core";
import { visit } from "jsonc-parser";
import { formatNumber } from "../../wording.ts";
import { type FileProblem, type Place, unreadable } from "../file-error.ts";
import { FILE_LIMITS, MAX_PROBLEMS } from "../limits.ts";
import { quote } from "../spelling.ts";
import { readPlainJson } from "./plain-json.ts";
import { explainSyntaxError } from "./syntax-errors.ts";

export interface ParsedJson {
  /** Absent if the text holds no value, or has a fault of syntax. */
  readonly value?: Json;
  readonly problems: readonly FileProblem[];
}

/** An object or a list that has begun and not yet ended. */
interface Container {
  readonly values: Json[];
  /** For an object: each key, and the line on which it first stood. */
  readonly lines: Map<string, number>;
  readonly keys: string[];
}

/** One slip upsets all that follows it, so only the first few are worth reading. */
const MAX_SYNTAX_ERRORS = 10;

/** Parses JSON that may have comments and trailing commas, and finds its duplicate keys. */
export function parseJson(file: string, text: string): ParsedJson {
  return parsePlainJson(text) ?? parseLooseJson(file, text);
}

/** The engine's own parser is many times faster, and will do if it lost no key and broke no limit. */
function parsePlainJson(text: string): ParsedJson | null {
  const { value } = readPlainJson(text, FILE_LIMITS.nesting);
  if (value === undefined) return null;
  const keysWritten = text.match(/"\s*:/g)?.length ?? 0;
  return countKeys(value) === keysWritten ? { value, problems: [] } : null;
}

/** `NaN` beyond the limits. */
function countKeys(value: Json | undefined): number {
  if (typeof value !== "object" || value === null) return 0;
  const children: (Json | undefined)[] = Array.isArray(value) ? value : Object.values(value);
  const most = Array.isArray(value) ? FILE_LIMITS.entries : FILE_LIMITS.keys;
  if (children.length > most) return Number.NaN;
  let count = Array.isArray(value) ? 0 : children.length;
  for (const child of children) if (typeof child === "object") count += countKeys(child);
  return count;
}

function parseLooseJson(file: string, text: string): ParsedJson {
  const duplicates: FileProblem[] = [];
  const slips: FileProblem[] = [];
  let slipEnd = 0;
  const root = createContainer();
  const open = [root];
  const innermost = (): Container => open[open.length - 1];

  function add(value: Json, _offset: number, _length: number, line: number, column: number): void {
    if (innermost().values.push(value) <= FILE_LIMITS.entries) return;
    const message = `A list has at most ${formatNumber(FILE_LIMITS.entries)} entries.`;
    throw unreadable(file, message, placeOf(line, column));
  }

  function begin(_offset: number, _length: number, line: number, column: number): void {
    if (open.push(createContainer()) - 1 <= FILE_LIMITS.nesting) return;
    const message = `The nesting is too deep: the limit is ${FILE_LIMITS.nesting} levels.`;
    throw unreadable(file, message, placeOf(line, column));
  }

  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onLiteralValue: (value, offset, length, line, column) =>
        add(value, offset, length, line, column),
      onArrayEnd: (...position) => add(open.pop()?.values ?? [], ...position),
      onObjectEnd: (...position) => add(toObject(open.pop() ?? root), ...position),
      onObjectProperty(key, _offset, _length, line, column, pathOf) {
        const { keys, lines } = innermost();
        const first = lines.get(key);
        if (keys.push(key) > FILE_LIMITS.keys) {
          const message = `An object has at most ${formatNumber(FILE_LIMITS.keys)} keys.`;
          throw unreadable(file, message, placeOf(line, column));
        }
        if (first === undefined) return void lines.set(key, line + 1);
        if (duplicates.length > MAX_PROBLEMS) return;
        const message = `Duplicate key ${quote(key)}: it is also on line ${first}. Keep one of them.`;
        duplicates.push({ file, ...placeOf(line, column), path: [...pathOf(), key], message });
      },
      onError(code, offset, length, line, column) {
        // The parser complains again at the rest of the line, and at the token after a slip.
        const follows = slips.length > 0 && text.slice(slipEnd, offset).trim() === "";
        const isEcho = follows || line + 1 === slips.at(-1)?.line;
        slipEnd = offset + length;
        if (isEcho || slips.length >= MAX_SYNTAX_ERRORS) return;
        const message = explainSyntaxError(code, text, offset, length);
        slips.push({ file, ...placeOf(line, column), path: [], message });
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return slips.length > 0 ? { problems: slips } : { value: root.values[0], problems: duplicates };
}

function createContainer(): Container {
  return { values: [], keys: [], lines: new Map() };
}

/** `fromEntries` makes own properties, so a key named `__proto__` stays a key. */
function toObject({ keys, values }: Container): Json {
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** The parser counts from 0. */
export function placeOf(line: number, column: number): Place {
  return { line: line + 1, column: column + 1 };
}
