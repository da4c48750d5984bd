import { InputError, type Json } from "@salient/ecs-core";
import { readPlainJson, validate } from "@salient/runtime";
import type { ZodType } from "zod";
import { ApiError } from "./api-error.ts";
import type { Limits } from "./limits.ts";

const LISTED_PROBLEMS = 10;

export function readJson(text: string, { nesting }: Limits): Json {
  const { value, fault } = readPlainJson(text, nesting);
  if (fault === undefined) return value;
  const reason =
    fault === "syntax"
      ? "What was sent is not valid JSON."
      : `JSON may be nested ${nesting} levels deep.`;
  throw new ApiError(400, "bad-json", reason);
}

/** Throws an `InputError` that says what was found and what is allowed. */
export function parseInput<Value extends object>(schema: ZodType<Value>, input: Json): Value {
  const { value, problems } = validate(schema, input);
  if (value) return value;
  throw new InputError(problems.slice(0, LISTED_PROBLEMS));
}
