// The lines of a journal: a checksum, a space, and a JSON list of entries.
import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";

const CHECKSUM_LENGTH = 8;
/** JSON holds no raw CR, so a file whose line ends a tool has changed is still whole. */
const LINE_END = /\r\n|\r|\n/g;
/** Every line of a server's is longer, so fewer zeroes than this cannot stand for one. */
const SHORTEST_LINE = 48;
const BYTES_AT_A_TIME = 256 * 1024;

export interface Lines<Entry> {
  readonly entries: Entry[];
  /** How many bytes the whole lines take. Any more are a torn last line. */
  readonly bytes: number;
}

export function lineOf(entries: readonly unknown[]): Buffer {
  const json = JSON.stringify(entries);
  return Buffer.from(`${checksumOf(json)} ${json}\n`);
}

/** Throws on any damage that could have taken an acknowledged line with it. */
export async function readLines<Entry>(content: Buffer): Promise<Lines<Entry>> {
  // One character for each byte, so that places in the text are places in the file.
  const text = content.toString("latin1");
  const batches: Entry[][] = [];
  let start = 0;
  let pauseAt = BYTES_AT_A_TIME;
  for (const { 0: lineEnd, index: end } of text.matchAll(LINE_END)) {
    const json = content.subarray(start + CHECKSUM_LENGTH + 1, end);
    if (json.length === 0 || !text.startsWith(checksumOf(json), start)) break;
    batches.push(JSON.parse(json.toString()));
    start = end + lineEnd.length;
    if (start < pauseAt) continue;
    await setImmediate();
    pauseAt = start + BYTES_AT_A_TIME;
  }
  if (isTorn(text.slice(start))) return { entries: batches.flat(), bytes: start };
  throw new Error(
    `Line ${batches.length + 1} of the journal is damaged. Restore the file from a backup, or give up all from that line on by cutting the file to ${start} bytes.`,
  );
}

/** Whether this can only be one write that never finished: cut short, or with a gap of zeroes. */
function isTorn(tail: string): boolean {
  const zeroes = tail.length - tail.replaceAll("\0", "").length;
  const isOneLine = !/[\r\n]./s.test(tail) && !/.[0-9a-f]{8} \[\{"type"/s.test(tail);
  const isUnfinished = zeroes > 0 || !/[\r\n]/.test(tail);
  const beginsAsLine = /^[0-9a-f\0]{0,8}$|^[0-9a-f\0]{8}[ \0]/.test(tail);
  return beginsAsLine && isOneLine && isUnfinished && zeroes < SHORTEST_LINE;
}

function checksumOf(json: string | Buffer): string {
  return crc32(json).toString(16).padStart(CHECKSUM_LENGTH, "0");
}
