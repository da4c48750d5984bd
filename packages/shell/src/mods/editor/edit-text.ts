import { isJsonObject, type Json, type Mode } from "@salient/ecs-core";
import { foldKey, memberOf, patchAt, readDocument, valueAt } from "@salient/runtime";
import { applyEdits, createScanner, type Edit, modify } from "jsonc-parser";

const FORMAT = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

export function blankMod({ id }: Mode): { name: string; content: string } {
  return {
    name: "my-mod.json",
    content: `${JSON.stringify({ name: "My mod", mode: id }, null, 2)}\n`,
  };
}

/**
 * Sets one value in the text of a mod, and leaves its comments and spelling alone. `undefined`
 * takes the key out, and with it any objects that it leaves empty.
 */
export function editText(text: string, path: readonly string[], value: Json | undefined): string {
  const file = readDocument({ name: "", content: text }).value;
  const written = asWritten(file, path);
  const depth = written.findIndex(
    (_, index) => !isJsonObject(valueAt(file, written.slice(0, index + 1))),
  );
  if (value !== undefined) {
    // Whatever is in the way and no object is replaced whole.
    const at = depth < 0 ? written : written.slice(0, depth + 1);
    const nested = at.length < written.length ? patchAt(written.slice(at.length), value) : value;
    return applyEdits(text, modify(text, at, nested, FORMAT));
  }
  if (valueAt(file, written) === undefined) return text;
  while (written.length > 1 && Object.keys(valueAt(file, written.slice(0, -1)) ?? {}).length === 1)
    written.pop();
  const tidy = withoutTrailingCommas(text);
  return applyEdits(tidy, modify(tidy, written, undefined, FORMAT));
}

/** `modify` would leave one behind, alone, when it takes out an object's only key. */
function withoutTrailingCommas(text: string): string {
  const scanner = createScanner(text, true);
  const edits: Edit[] = [];
  let previous = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    if (text[previous] === "," && text[offset] === "}")
      edits.push({ offset: previous, length: 1, content: "" });
    previous = offset;
  }
  return applyEdits(text, edits);
}

/** The path with each key as the file spells it. */
function asWritten(value: Json | undefined, [key, ...rest]: readonly string[]): string[] {
  if (key === undefined) return [];
  const keys = isJsonObject(value) ? Object.keys(value) : [];
  const written = keys.includes(key)
    ? key
    : (keys.find((other) => foldKey(other) === foldKey(key)) ?? key);
  return [written, ...asWritten(memberOf(value, written), rest)];
}
