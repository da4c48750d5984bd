import { type ParseErrorCode, printParseErrorCode } from "jsonc-parser";
import { quote } from "../spelling.ts";

const ADVICE: Readonly<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'Keys and text go in "double quotes", and numbers look like 2 or 0.5.',
  InvalidNumberFormat: "Numbers look like 2 or 0.5.",
  UnexpectedEndOfNumber: "Numbers look like 2 or 0.5.",
  PropertyNameExpected: 'A key in "double quotes" belongs here.',
  ValueExpected: "A value belongs here.",
  ColonExpected: "A colon is missing before it.",
  CommaExpected: "A comma is missing before it.",
  CloseBraceExpected: "A closing } is missing before it.",
  CloseBracketExpected: "A closing ] is missing before it.",
  EndOfFileExpected: "The file's one object has already ended: look for a } too many.",
  InvalidCommentToken: "A comment begins with // or /*.",
  UnexpectedEndOfComment: "The comment has no closing */.",
  UnexpectedEndOfString: "The text has no closing quote on its line.",
  InvalidUnicode: "Four hexadecimal digits must follow \\u.",
  InvalidEscapeCharacter: "Write a backslash as \\\\.",
  InvalidCharacter: "Text cannot hold a tab or another control character.",
  "<unknown ParseErrorCode>": "This is not JSON.",
};

export function explainSyntaxError(
  code: ParseErrorCode,
  text: string,
  offset: number,
  length: number,
): string {
  const name = printParseErrorCode(code);
  const token = text.slice(offset, offset + length);
  const isUnfinished = name.startsWith("UnexpectedEnd") || name === "InvalidSymbol";
  const isLast = offset > 0 && offset + length >= text.trimEnd().length;
  if (token === "" || (isUnfinished && isLast && !/[}\]`]\s*$/.test(text))) {
    return "The file ends too early. It may have been cut off, or lack a closing } or ].";
  }
  const [first] = token;
  if (/[\s\p{Cf}]/u.test(first)) {
    const codePoint = first.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    return `Found the invisible character U+${codePoint}. Replace it with an ordinary space.`;
  }
  return `Found ${quote(token.replace(/^"|"$/g, ""))}. ${ADVICE[name]}`;
}
