import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import { foldChoice, foldKey } from "../spelling.ts";
import {
  ANYTHING,
  branchesOf,
  choicesOf,
  keysOf,
  memberOf,
  memberShape,
  once,
  type Shape,
} from "./shape.ts";

/** The alternative that a value was meant to be. */
export function branchFor(shape: Shape, value: Json | undefined): Shape {
  const branches = branchesOf(shape);
  if (branches.length === 1) return branches[0];
  const fitting = branches.filter((branch) => isOfType(branch, value));
  if (fitting.length === 1) return fitting[0];
  if (fitting.length === 0) return branches.find(({ type }) => type !== "null") ?? ANYTHING;
  return isJsonObject(value)
    ? (closestObject(fitting, value) ?? blend(shape))
    : closestScalar(fitting, value);
}

/** The shape of whatever lies at a path, with alternatives settled by the value on the way. */
export function shapeAt(
  shape: Shape,
  value: Json | undefined,
  [step, ...rest]: readonly (string | number)[],
): Shape {
  if (step === undefined) return shape;
  return shapeAt(memberShape(branchFor(shape, value), step), memberOf(value, step), rest);
}

function isOfType(shape: Shape, value: Json | undefined): boolean {
  if (value === null) return shape.type === "null";
  if (Array.isArray(value)) return shape.type === "array";
  if (typeof value === "number") return shape.type === "number" || shape.type === "integer";
  if (shape.type === "boolean" && typeof value === "string")
    return /^(true|false)$/.test(foldKey(value));
  // Text that is none of the choices may yet be a number in quotes.
  if (typeof value === "string" && choicesOf(shape)) return isChoice(shape, value);
  return shape.type === typeof value;
}

function isChoice(shape: Shape, value: Json | undefined): boolean {
  if (value === undefined) return false;
  const fold = (item: Json): unknown => (typeof item === "string" ? foldChoice(item) : item);
  return choicesOf(shape)?.some((choice) => fold(choice) === fold(value)) ?? false;
}

function closestScalar(branches: readonly Shape[], value: Json | undefined): Shape {
  return (
    branches.find((branch) => isChoice(branch, value)) ??
    branches.find(({ type }) => type === typeof value) ??
    branches[0]
  );
}

/** The keys with fixed choices, which tell one kind of object from another. */
const tagsOf = once((shape: Shape): readonly (readonly [string, Shape])[] =>
  Object.entries(shape.properties ?? {})
    .filter(([key, member]) => choicesOf(member) && shape.required?.includes(key))
    .map(([key, member]) => [foldKey(key), member]),
);

function closestObject(branches: readonly Shape[], value: JsonObject): Shape | undefined {
  const members = new Map(Object.entries(value).map(([key, member]) => [foldKey(key), member]));
  const tagged = branches.filter((branch) =>
    tagsOf(branch).every(([key, tag]) => isChoice(tag, members.get(key))),
  );
  if (tagged.length < 2) return tagged.at(0);
  const scores = tagged.map(
    (branch) => [...members.keys()].filter((key) => keysOf(branch).has(key)).length,
  );
  return tagged[scores.indexOf(Math.max(...scores))];
}

/** For an object of no known kind: any key of any kind, so that its tag alone is at fault. */
const blend = once((shape: Shape): Shape => {
  const branches = branchesOf(shape);
  const keys = new Set(branches.flatMap(({ properties }) => Object.keys(properties ?? {})));
  const properties = [...keys].map((key): [string, Shape] => {
    const members = branches.map((branch) => memberShape(branch, key));
    const choices = members.flatMap((member) => choicesOf(member) ?? []);
    const member = members.find((candidate) => candidate !== ANYTHING) ?? ANYTHING;
    return [key, choices.length > 0 ? { type: member.type, enum: [...new Set(choices)] } : member];
  });
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    additionalProperties: false,
  };
});
