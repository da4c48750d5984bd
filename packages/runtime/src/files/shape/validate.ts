import type { Json, Problem } from "@salient/ecs-core";
import type * as z from "zod";
import { MAX_PROBLEMS } from "../limits.ts";
import { quote, suggestion } from "../spelling.ts";
import { cutAtFaults } from "./batches.ts";
import { shapeAt } from "./branch.ts";
import { describeShape, describeValue } from "./describe.ts";
import { ANYTHING, branchesOf, choicesOf, type Shape, shapeOf, valueAt } from "./shape.ts";

type Issue = z.core.$ZodIssue;

export interface Fault extends Problem {
  /** A `value` is wrong in itself, and a `relation` because of what stands beside it. */
  readonly kind: "value" | "missing" | "relation";
}

export type Validated<Value> =
  | { readonly value: Value; readonly problems: readonly [] }
  | { readonly value?: undefined; readonly problems: readonly Fault[] };

export const MISSING = "This is missing.";

/** Stands in for the validator's stock messages, so that a schema's own can be told from them. */
const STOCK = "(stock)";

/** Runs a validator, and says of each fault what was found and what is allowed. */
export function validate<Value>(schema: z.ZodType<Value>, input: Json): Validated<Value> {
  const result = parse(schema, input);
  if (result.success) return { value: result.data, problems: [] };
  const faults = new Map<string, Fault>();
  for (const issue of result.error.issues.flatMap(narrow)) {
    if (faults.size > MAX_PROBLEMS) break;
    const fault = explain(issue, shapeOf(schema), input);
    const key = JSON.stringify([fault.path, fault.kind === "value" || fault.message]);
    // A figure that is out of range need not also hear about its decimals.
    if (!faults.has(key) && !faults.has(JSON.stringify([fault.path, true]))) faults.set(key, fault);
  }
  return { problems: [...faults.values()] };
}

function parse<Value>(schema: z.ZodType<Value>, input: Json): z.ZodSafeParseResult<Value> {
  const options = { error: () => STOCK };
  const part = cutAtFaults(input, (trial) =>
    (schema.safeParse(trial, options).error?.issues ?? [])
      .flatMap(narrow)
      // A check across entries may fail only because the others are not in the batch.
      .filter(({ code }) => code !== "custom")
      .map(({ path }) => path),
  );
  const result = schema.safeParse(part, options);
  // The whole may be sound where its batches were not, and what was cut off must not be lost.
  return result.success && part !== input ? schema.safeParse(input, options) : result;
}

/** Where no alternative fits, the faults of the nearest one say more than that. */
function narrow(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const weight = (issues: readonly Issue[]): number =>
    issues.reduce(
      (sum, one) => sum + (one.code === "unrecognized_keys" ? one.keys.length * 2 : 1),
      0,
    );
  const [nearest] = issue.errors
    .filter((issues) => issues.some(({ code, path }) => path.length > 0 || code === "custom"))
    .sort((a, b) => weight(a) - weight(b));
  if (!nearest) return [issue];
  return nearest.flatMap((one) => narrow({ ...one, path: [...issue.path, ...one.path] }));
}

function explain(issue: Issue, root: Shape, input: Json): Fault {
  const path = issue.path.filter((step) => typeof step !== "symbol");
  const found = valueAt(input, path);
  const kind = issue.code === "custom" ? "relation" : found === undefined ? "missing" : "value";
  if (issue.code === "invalid_key") {
    const names = shapeAt(root, input, path.slice(0, -1)).propertyNames ?? ANYTHING;
    return { path, kind, message: explainValue(names, String(path.at(-1))) };
  }
  if (issue.code === "unrecognized_keys") {
    return { path, kind, message: `Unknown key ${issue.keys.map(quote).join(", ")}.` };
  }
  if (issue.message === STOCK) {
    return { path, kind, message: explainValue(shapeAt(root, input, path), found) };
  }
  // A message that quotes the value, or is about its key, needs no "Found".
  const isTold = [found, path.at(-1)].some(
    (word) => typeof word === "string" && issue.message.includes(quote(word)),
  );
  const isScalar = found !== undefined && typeof found !== "object" && !isTold;
  return {
    path,
    kind,
    message: `${isScalar ? `Found ${describeValue(found)}. ` : ""}${issue.message}`,
  };
}

function explainValue(shape: Shape, found: Json | undefined): string {
  const pattern = shape.pattern ? ` that matches ${shape.pattern}` : "";
  const allowed = `must be ${describeShape(shape)}${pattern}.`;
  if (found === undefined) return `${MISSING} It ${allowed}`;
  const words = branchesOf(shape)
    .flatMap((branch) => choicesOf(branch) ?? [])
    .filter((choice) => typeof choice === "string");
  const hint = typeof found === "string" ? suggestion(found, words) : "";
  return `Found ${describeValue(found)}, but it ${allowed}${hint}`;
}
