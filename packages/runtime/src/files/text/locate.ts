import type { Problem } from "@salient/ecs-core";
import { visit } from "jsonc-parser";
import { FILE_START, type Place } from "../file-error.ts";
import { foldId, foldKey } from "../spelling.ts";
import { placeOf } from "./parse.ts";

export type Path = Problem["path"];

/** A tree of the paths that are wanted, so that a large file needs no syntax tree. */
interface Wanted {
  readonly children: Map<string | number, Wanted>;
  place?: Place;
  /** The text has it under this very spelling, so that no near one can be meant. */
  isExact?: boolean;
}

/**
 * Where each path stands in the text, however its keys are spelt there. A path that the text
 * lacks gets the place of its nearest ancestor.
 */
export function locate(text: string, paths: readonly Path[]): Place[] {
  const root: Wanted = { children: new Map() };
  const trails = paths.map((path) => addPath(root, path));
  markPlaces(text, root);
  return trails.map((trail) => trail.findLast(({ place }) => place)?.place ?? FILE_START);
}

function addPath(root: Wanted, path: Path): Wanted[] {
  const trail = [root];
  for (const step of path) {
    const { children } = trail[trail.length - 1];
    const key = typeof step === "string" ? foldId(step) : step;
    const child = children.get(key) ?? { children: new Map() };
    children.set(key, child);
    trail.push(child);
  }
  return trail;
}

/** "move cost" is the key `moveCost`, but "heavy tank" and "heavytank" may be two rows. */
function childFor(parent: Wanted | undefined, written: string): Wanted | undefined {
  if (!parent || parent.children.size === 0) return undefined;
  const exact = parent.children.get(foldId(written));
  if (exact) {
    exact.isExact = true;
    return exact;
  }
  const folded = foldKey(written);
  const near = [...parent.children].find(
    ([key, { isExact }]) => !isExact && typeof key === "string" && foldKey(key) === folded,
  );
  return near?.[1];
}

function markPlaces(text: string, root: Wanted): void {
  /** `index` is absent in an object. */
  const open: { node?: Wanted; index?: number }[] = [];
  let next: Wanted | undefined = root;

  function enter(line: number, column: number): Wanted | undefined {
    const parent = open.at(-1);
    if (parent?.index !== undefined) next = parent.node?.children.get(parent.index++);
    if (next) next.place ??= placeOf(line, column);
    return next;
  }

  visit(
    text,
    {
      onObjectProperty(key, _offset, _length, line, column) {
        next = childFor(open.at(-1)?.node, key);
        if (next) next.place = placeOf(line, column);
      },
      onLiteralValue: (_value, _offset, _length, line, column) => void enter(line, column),
      onObjectBegin: (_offset, _length, line, column) =>
        void open.push({ node: enter(line, column) }),
      onArrayBegin: (_offset, _length, line, column) =>
        void open.push({ node: enter(line, column), index: 0 }),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
    },
    { allowTrailingComma: true },
  );
}
