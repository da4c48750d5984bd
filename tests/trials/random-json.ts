// Values and edits drawn from a schema's shape, so that a new key is covered as soon as it exists.
import { isJsonObject } from "@salient/ecs-core";
import { branchesOf, choicesOf, valueAt } from "@salient/runtime";
import { branchFor, shapeAt } from "../../packages/runtime/src/files/shape/branch.ts";
import { isRowId, memberShape } from "../../packages/runtime/src/files/shape/shape.ts";

/** Ids that JavaScript's objects know, sort apart or inherit, and ids in other scripts. */
const NEW_IDS = ["constructor", "tostring", "0", "17", "-", "ägir", "戦車", "a b", "zz", "aa"];
const TEXTS = ["x", "%", "é", "<b>Name</b>", "🌲", "....", "Ein langer Name"];
const SMALL = 12;
const STOP_ODDS = 6;
/** Below this, a value has only what it must, so that a shape that holds itself comes to an end. */
const DEEP = 6;

/** A walk down from the top, so that a long list draws no more of them than a single key. */
export function randomPath(value, dice) {
  if (typeof value !== "object" || value === null || dice.oneIn(STOP_ODDS)) return [];
  const step = dice.pick(Array.isArray(value) ? [...value.keys()] : Object.keys(value));
  return step === undefined ? [] : [step, ...randomPath(value[step], dice)];
}

/** A copy with another value at the path, or with none there for `undefined`. */
export function withValue(whole, [step, ...rest], value) {
  if (step === undefined) return value;
  const member = withValue(valueAt(whole, [step]), rest, value);
  if (Array.isArray(whole))
    return whole.toSpliced(step, 1, ...(member === undefined ? [] : [member]));
  const members = Object.entries({ ...whole, [step]: member });
  return Object.fromEntries(members.filter(([, kept]) => kept !== undefined));
}

/** A value of that shape. `hints` has `ids` to name rows by, and may have a source of `cell`s. */
export function randomValue(shape, dice, hints, depth = 0) {
  const branch = dice.pick(branchesOf(shape));
  const member = (step) => randomValue(memberShape(branch, step), dice, hints, depth + 1);
  if (choicesOf(branch)) return dice.pick(choicesOf(branch));
  switch (branch.type) {
    case "integer":
    case "number":
      return randomNumber(branch, dice);
    case "boolean":
      return dice.oneIn(2);
    case "string":
      return dice.pick(isRowId(branch) ? hints.ids : TEXTS);
    case "array": {
      if (isCell(branch) && hints.cell && !dice.oneIn(10)) return hints.cell();
      const { prefixItems, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = branch;
      const extra = depth < DEEP ? dice.int(0, 4) : 0;
      const length = prefixItems?.length ?? Math.min(maxItems, minItems + extra);
      return Array.from({ length }, (_, index) => member(index));
    }
    case "object": {
      const keys = branch.properties
        ? Object.keys(branch.properties).filter(
            (key) => branch.required?.includes(key) || (depth < DEEP && dice.oneIn(2)),
          )
        : dice.some(0, 2, () => dice.pick(hints.ids));
      return Object.fromEntries(keys.map((key) => [key, member(key)]));
    }
    default:
      return null;
  }
}

/** Changes, adds or removes one thing. The result fits the shape, but maybe not the finer rules. */
export function randomEdit(root, whole, dice, hints) {
  const path = randomPath(whole, dice);
  const shape = shapeAt(root, whole, path);
  const value = valueAt(whole, path);
  if (path.length > 0 && dice.oneIn(6)) return withValue(whole, path, undefined);
  if (!isJsonObject(value)) return withValue(whole, path, randomValue(shape, dice, hints));
  const { properties } = branchFor(shape, value);
  const key = dice.pick(properties ? Object.keys(properties) : [...NEW_IDS, ...hints.ids]);
  const [present, sibling] = [valueAt(value, [key]), dice.pick(Object.values(value))];
  if (isJsonObject(present)) return whole;
  const isCopy = !properties && dice.oneIn(2);
  const added = isCopy ? sibling : randomValue(shapeAt(root, whole, [...path, key]), dice, hints);
  return withValue(whole, [...path, key], added);
}

function isCell({ prefixItems }) {
  return prefixItems?.length === 2 && prefixItems[0].minimum < 0;
}

/** Either bound, a small figure, or anything between. */
function randomNumber({ type, minimum, maximum }, dice) {
  const small = Math.max(0, minimum) + dice.fraction() * SMALL;
  const any = minimum + dice.fraction() * (maximum - minimum);
  const figure = dice.pick([minimum, maximum, any, small, small, small]);
  const scale = type === "integer" || dice.oneIn(2) ? 1 : 1000;
  return Math.min(maximum, Math.max(minimum, Math.round(figure * scale) / scale)) + 0;
}
