// Writing lists and objects: new ones as a person would, and old ones around their comments.
import { isJsonObject, type Json } from "@salient/ecs-core";
import type { Node } from "jsonc-parser";
import { indentAt } from "../mods/text/jsonc.ts";

export const INDENT = "  ";
/** The longest list or object that is one line: as a value of the file itself, and further in. */
const WIDTH = { top: 60, inner: 90 };
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const COMMA_OR_COMMENT = /,|\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const REST_OF_LINE = /^(?:[ \t]|\/\*(?:(?!\*\/)[\s\S])*\*\/)*(?:\/\/[^\r\n]*)?(?=\r?\n)/;

/** An item, or a key with its value. */
export interface Member {
  readonly text: string;
  /** Its place among the old members, if it was one. */
  readonly source?: number;
}

/** What stands between two members, but for the comma. */
interface Gap {
  /** On the line of the member before. */
  readonly trail: string;
  readonly lead: string;
}

/** `indent` is that of the line on which the value begins. */
export function formatJson(value: Json, indent = ""): string {
  const inner = indent + INDENT;
  if (Array.isArray(value)) {
    const items = value.map((item) => formatJson(item, inner));
    return layOut(true, items, indent);
  }
  if (!isJsonObject(value)) return JSON.stringify(value);
  const properties = Object.entries(value).flatMap(([key, member]) =>
    member === undefined ? [] : `${JSON.stringify(key)}: ${formatJson(member, inner)}`,
  );
  return layOut(false, properties, indent);
}

export function layOut(isList: boolean, members: readonly string[], indent: string): string {
  const [open, close] = isList ? "[]" : "{}";
  if (members.length === 0) return open + close;
  const line = members.join(", ");
  const width = indent === INDENT ? WIDTH.top : WIDTH.inner;
  if (line.length <= width && !line.includes("\n")) return isList ? `[${line}]` : `{ ${line} }`;
  const newLine = `\n${indent}${INDENT}`;
  return `${open}${newLine}${members.join(`,${newLine}`)}\n${indent}${close}`;
}

/** A list or an object with other members. The comments of those that have gone stay behind. */
export function refill(text: string, node: Node, members: readonly Member[]): string {
  const { children = [] } = node;
  const gaps = gapsOf(text, node);
  const staying = new Set(members.map(({ source }) => source));
  const indent = indentAt(text, node.offset);
  const newLine = text.includes("\r\n") ? "\r\n" : "\n";
  const usualLead = gaps.at(-2)?.lead.match(/\r?\n[ \t]*$/)?.[0] ?? newLine + indent + INDENT;
  /** Those of the members that went from just before this one. */
  const orphansBefore = (source: number): string => {
    let orphans = "";
    for (let gone = source - 1; gone >= 0 && !staying.has(gone); gone--) {
      const { offset, length } = children[gone];
      const all = `${gaps[gone].lead}${text.slice(offset, offset + length)}${gaps[gone + 1].trail}`;
      orphans = `${commentsIn(all)
        .map((comment) => usualLead + comment)
        .join("")}${orphans}`;
    }
    return orphans;
  };
  const parts = [text[node.offset], gaps[0].trail];
  for (const [index, { source, text: member }] of members.entries()) {
    const comma = index < members.length - 1 ? "," : "";
    if (source === undefined) parts.push(usualLead + member + comma);
    else
      parts.push(orphansBefore(source), gaps[source].lead + member + comma, gaps[source + 1].trail);
  }
  const closing = gaps[children.length].lead + text[node.offset + node.length - 1];
  return parts
    .concat(orphansBefore(children.length), closing)
    .filter(Boolean)
    .map((part, index, all) =>
      isSwallowed(all[index - 1] ?? "", part) ? newLine + indent + part : part,
    )
    .join("");
}

export function commentsIn(text: string): string[] {
  return (text.match(STRING_OR_COMMENT) ?? []).filter((token) => token.startsWith("/"));
}

/** Whether a comment at the end of one text would run on into the next. */
function isSwallowed(first: string, next: string): boolean {
  if (/^[ \t]*\r?\n/.test(next)) return false;
  const comment = commentsIn(first).at(-1);
  return comment?.startsWith("//") === true && first.endsWith(comment);
}

/** One before each member, and one before the closing bracket. */
function gapsOf(text: string, { offset, length, children = [] }: Node): Gap[] {
  const starts = [offset + 1, ...children.map((child) => child.offset + child.length)];
  return starts.map((start, index) => {
    const gap = text
      .slice(start, children.at(index)?.offset ?? offset + length - 1)
      .replace(COMMA_OR_COMMENT, (token) => (token === "," ? "" : token));
    const trail = gap.match(REST_OF_LINE)?.[0] ?? "";
    return { trail, lead: gap.slice(trail.length) };
  });
}
