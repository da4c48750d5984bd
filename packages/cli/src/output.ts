import { fstatSync, writeFileSync } from "node:fs";
import { InputError, type Outcome } from "@salient/ecs-core";
import { printable, type TextTable } from "@salient/runtime";

/** The exit status for a file or an argument that cannot be used. */
export const BAD_INPUT = 2;

const OUTPUT = "to standard output";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EEXIST: "a file has that name",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large",
  EROFS: "the disk is read-only",
};

/** Thrown from a command, it gives this line on standard error, and status 2. */
export function badInput(message: string): InputError {
  return new InputError([{ path: [], message }]);
}

export function reportBadInput(error: InputError): void {
  console.error(error.message);
  process.exitCode = BAD_INPUT;
}

export function failTo(verb: string, path: string): (error: NodeJS.ErrnoException) => never {
  return ({ code = "", message }) => {
    throw badInput(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
  };
}

/** Turns any failure of `write` into one clear line. */
export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    failTo("write", path)(error as NodeJS.ErrnoException);
  }
}

export function print(text: string): void {
  const { fd } = process.stdout;
  // Node's stream would not notice if a file took only part of the text.
  if (fstatSync(fd).isFile()) writing(OUTPUT, () => writeFileSync(fd, `${text}\n`));
  else process.stdout.write(`${text}\n`);
}

/** Ends the command when standard output fails, since nobody would see the rest. */
export function exitOnOutputError({ code = "", message }: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe once it has seen enough.
  if (code !== "EPIPE")
    reportBadInput(badInput(`Cannot write ${OUTPUT}: ${CAUSES[code] ?? message}.`));
  process.exit();
}

/** Such as "after 12 turns: player 0 wins (territory)". */
export function describeState(turns: number, outcome: Outcome | null): string {
  const winner = outcome?.winner === null ? "a draw" : `player ${outcome?.winner} wins`;
  const state = outcome ? `${winner} (${outcome.reason})` : "the match goes on";
  return `after ${turns} ${turns === 1 ? "turn" : "turns"}: ${state}`;
}

/** Names to the left and figures to the right, under the title. */
export function formatTable({ title, head, rows, notes = [] }: Omit<TextTable, "id">): string {
  const lines = [head, ...rows].map((cells) => cells.map(printable));
  const widths = head.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const align = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  const body = lines.map((cells) => `  ${cells.map(align).join("  ")}`.trimEnd());
  return [title, ...body, ...notes.map(printable)].join("\n");
}
