// Changes to JSON text that keep every comment, beside the key that it is about. The library's own
// `modify` drops or moves the comments next to whatever it adds or removes.
import { isJsonObject, type Json } from "@salient/ecs-core";
import { applyEdits, createScanner, type Edit, type Node, parseTree, visit } from "jsonc-parser";

interface Span {
  readonly offset: number;
  readonly length: number;
}

const INDENT = "  ";
/** A file and its tables have a line for each key. A row is one line. */
const OPEN_LEVELS = 2;

export function parseRoot(text: string): Node {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (root?.type !== "object") throw new Error("The text holds no JSON object.");
  return root;
}

export function keyOf(property: Node): string {
  return property.children?.[0].value;
}

export function valueNodeOf(property: Node): Node {
  return property.children?.[1] ?? property;
}

/** Whether a comment stands in the property, on the lines above it, or at the end of its line. */
export function hasComments(text: string, property: Node): boolean {
  const { from, to } = gapsAround(property);
  return commentsBetween(text, from, to).some((comment) => {
    if (comment.offset > property.offset) return isOneLine(text, endOf(property), comment.offset);
    return !isOneLine(text, from, comment.offset) || isOneLine(text, from, property.offset);
  });
}

/** The comments inside the old value move to the lines above its key. */
export function replaceValue(text: string, property: Node, value: Json): string {
  const old = valueNodeOf(property);
  const indent = indentAt(text, property.offset);
  const rescued = commentsBetween(text, old.offset, endOf(old))
    .map((comment) => `${text.slice(comment.offset, endOf(comment))}\n${indent}`)
    .join("");
  const lead = rescued && !beginsLine(text, property.offset) ? `\n${indent}` : "";
  return applyEdits(text, [
    insertion(property.offset, lead + rescued),
    { offset: old.offset, length: old.length, content: format(value, levelOf(old), indent) },
  ]);
}

/** Adds a property after `previous`, which is by default the object's last. */
export function addProperty(
  text: string,
  object: Node,
  [key, value]: readonly [string, Json],
  previous = object.children?.at(-1),
): string {
  const level = levelOf(object);
  const outer = indentAt(text, object.offset);
  const close = endOf(object) - 1;
  if (!previous && commentsBetween(text, object.offset, close).length === 0) {
    const content = format({ [key]: value }, level, outer);
    return applyEdits(text, [{ offset: object.offset, length: object.length, content }]);
  }
  const isInline = isOneLine(text, object.offset, close);
  const isAligned = previous && beginsLine(text, previous.offset);
  const indent = isAligned ? indentAt(text, previous.offset) : outer + INDENT;
  const written = `${JSON.stringify(key)}: ${format(value, isInline ? OPEN_LEVELS : level + 1, indent)}`;

  const from = previous ? endOf(previous) : object.offset + 1;
  const comma = previous && commaAfter(text, previous);
  const trailing = commentsBetween(text, from, previous ? gapsAround(previous).to : close).filter(
    ({ offset }) => isOneLine(text, from, offset),
  );
  const at = Math.max(from, ...[comma ?? [], trailing].flat().map(endOf));
  const added = `${isInline ? " " : `\n${indent}`}${written}${comma ? "," : ""}`;
  const separator = previous && !comma ? "," : "";
  return text.slice(0, from) + separator + text.slice(from, at) + added + text.slice(at);
}

/** Takes out a property that has no comments, with one comma, and its line if it had that alone. */
export function removeProperty(text: string, property: Node): string {
  const { previous } = gapsAround(property);
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  const before = text.slice(0, property.offset);
  const endsLine = /^[ \t]*,?[ \t]*\r?\n/.test(text.slice(endOf(property)));
  const blank = beginsLine(text, property.offset) && endsLine ? /\r?\n[ \t]*$/ : /[ \t]*$/;
  const offset = before.replace(blank, "").length;
  return applyEdits(text, [
    { offset, length: endOf(property) - offset, content: "" },
    ...(comma ? [{ ...comma, content: "" }] : []),
  ]);
}

function format(value: Json | undefined, level: number, indent: string): string {
  if (Array.isArray(value))
    return `[${value.map((item) => format(item, OPEN_LEVELS, indent)).join(", ")}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const inner = indent + INDENT;
  const members = Object.entries(value).map(
    ([key, member]) => `${JSON.stringify(key)}: ${format(member, level + 1, inner)}`,
  );
  if (members.length === 0) return "{}";
  if (level >= OPEN_LEVELS) return `{ ${members.join(", ")} }`;
  return `{\n${inner}${members.join(`,\n${inner}`)}\n${indent}}`;
}

/** From the end of whatever is before the property in its object, to the start of what is after. */
function gapsAround(property: Node): { from: number; to: number; previous?: Node } {
  const object = property.parent ?? property;
  const siblings = object.children ?? [];
  const index = siblings.indexOf(property);
  const [previous, next]: (Node | undefined)[] = [siblings[index - 1], siblings[index + 1]];
  const from = previous ? endOf(previous) : object.offset + 1;
  return { from, to: next?.offset ?? endOf(object) - 1, previous };
}

function commentsBetween(text: string, from: number, to: number): Span[] {
  const comments: Span[] = [];
  visit(text, {
    onComment(offset, length) {
      if (offset >= from && offset < to) comments.push({ offset, length });
    },
  });
  return comments;
}

function commaAfter(text: string, property: Node): Span | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(property));
  scanner.scan();
  const offset = scanner.getTokenOffset();
  return text[offset] === "," ? { offset, length: 1 } : undefined;
}

/** How many objects lie around a value. */
function levelOf({ parent }: Node): number {
  return parent ? levelOf(parent) + Number(parent.type === "object") : 0;
}

function insertion(offset: number, content: string): Edit {
  return { offset, length: 0, content };
}

function endOf({ offset, length }: Span): number {
  return offset + length;
}

function isOneLine(text: string, from: number, to: number): boolean {
  return !/[\r\n]/.test(text.slice(from, to));
}

function lineBefore(text: string, offset: number): string {
  return text.slice(text.lastIndexOf("\n", offset) + 1, offset);
}

export function indentAt(text: string, offset: number): string {
  return lineBefore(text, offset).match(/^[ \t]*/)?.[0] ?? "";
}

function beginsLine(text: string, offset: number): boolean {
  return lineBefore(text, offset).trim() === "";
}
