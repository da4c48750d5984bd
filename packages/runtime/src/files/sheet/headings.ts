import { listKeys } from "../shape/describe.ts";
import { keysOf, memberShape, type Shape } from "../shape/shape.ts";
import { foldId, foldKey, quote, suggestion } from "../spelling.ts";

/** What a column holds: the value at this path in each row. */
export interface Heading {
  readonly path: readonly string[];
  readonly shape: Shape;
}

/** Reads a heading such as `versus.vehicle`, or says why a row has no such key. */
export function readHeading(text: string, row: Shape): Heading | string {
  return follow(text.split("."), { path: [], shape: row });
}

function follow(steps: readonly string[], at: Heading): Heading | string {
  const { path, shape } = at;
  if (steps.length === 0) return at;
  const [step, ...rest] = steps;
  const into = (key: string, remaining: readonly string[]): Heading | string =>
    follow(remaining, { path: [...path, key], shape: memberShape(shape, key) });
  if (shape.properties) {
    const key = keysOf(shape).get(foldKey(step));
    if (key !== undefined) return into(key, rest);
    const hint = suggestion(step, Object.keys(shape.properties));
    return `Unknown key ${quote(step.trim())}.${hint} The keys here are ${listKeys(shape)}.`;
  }
  if (shape.type !== "object") return `${path.join(".")} is one value, and has no keys inside it.`;
  // An id may have dots of its own.
  const isLast = memberShape(shape, step).type !== "object";
  return isLast ? into(foldId(steps.join(".")), []) : into(foldId(step), rest);
}
