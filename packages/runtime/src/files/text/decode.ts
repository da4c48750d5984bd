import { unreadable } from "../file-error.ts";
import { FILE_LIMITS } from "../limits.ts";

/** A file from a disk, a drop, a link or an editor. */
export interface SourceFile {
  /** What problems call it. */
  readonly name: string;
  readonly content: Uint8Array | string;
  /** The bytes, in base64, of a picture that the file names by a path inside its folder. */
  pictureAt?(path: string): string | undefined;
}

const BYTES_PER_MB = 1024 * 1024;
const FENCE = "```";

/** Refuses a file by its size alone, which is known before it is read. */
export function checkFileSize(name: string, bytes: number): void {
  if (bytes <= FILE_LIMITS.bytes) return;
  const [size, limit] = [bytes, FILE_LIMITS.bytes].map((count) => Math.ceil(count / BYTES_PER_MB));
  throw unreadable(name, `The file is too large: ${size} MB, where the limit is ${limit} MB.`);
}

/** The text of a file in UTF-8 or UTF-16, without its byte-order mark or Markdown fence. */
export function decodeText({ name, content }: SourceFile): string {
  checkFileSize(name, content.length);
  const text = typeof content === "string" ? content : decodeBytes(name, content);
  if (text.includes("\0")) {
    throw unreadable(
      name,
      "The file is not text in UTF-8 or UTF-16. It must be a JSON or CSV file.",
    );
  }
  return withoutFence(text.replace(/^\ufeff+/, ""));
}

/** JSON copied from a chat or a forum often comes in a fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const isFenced = text.trimStart().startsWith(FENCE) && text.trimEnd().endsWith(FENCE);
  return isFenced
    ? text
        .trimEnd()
        .slice(0, -FENCE.length)
        .replace(/```\w*/, "")
    : text;
}

function decodeBytes(name: string, bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // The older encodings cannot be told apart, and a wrong guess would garble names unnoticed.
    const text = new TextDecoder(encoding).decode(bytes);
    const lines = text.slice(0, text.indexOf("\ufffd")).split("\n");
    throw unreadable(
      name,
      `Found bytes that are not ${encoding.toUpperCase()} text. Save the file as UTF-8.`,
      { line: lines.length, column: lines[lines.length - 1].length + 1 },
    );
  }
}

/** JSON begins with an ASCII character, so UTF-16 shows by a zero byte even without a mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}
