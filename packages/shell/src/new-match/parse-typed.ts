import { InputError, type Json } from "@salient/ecs-core";
import { validate } from "@salient/runtime";
import type { ZodType } from "zod";

/** Parses what a person wrote, or throws an `InputError` that says what is allowed. */
export function parseTyped<Value>(schema: ZodType<Value>, input: Json): Value {
  const { value, problems } = validate(schema, input);
  if (value === undefined) throw new InputError(problems);
  return value;
}
