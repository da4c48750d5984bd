import { formatPath, InputError, type Problem } from "@salient/ecs-core";
import { MAX_PROBLEMS } from "./limits.ts";

/** Lines and columns count from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export interface FileProblem extends Problem, Place {
  readonly file: string;
}

export const FILE_START: Place = { line: 1, column: 1 };

const MAX_STEP_LENGTH = 80;

/** Everything that is wrong with one or more files. The message has a line for each problem. */
export class FileError extends InputError {
  override readonly name: string = "FileError";
  override readonly problems: readonly FileProblem[];

  constructor(problems: readonly FileProblem[]) {
    super([]);
    this.problems = inReadingOrder(problems).slice(0, MAX_PROBLEMS);
    const lines = this.problems.map(describeFileProblem);
    if (problems.length > MAX_PROBLEMS)
      lines.push(`There are more problems than these ${MAX_PROBLEMS}.`);
    this.message = lines.join("\n");
  }
}

/** A fault that stops a file from being read any further. */
export function unreadable(file: string, message: string, place: Place = FILE_START): FileError {
  return new FileError([{ file, ...place, path: [], message }]);
}

/** What `read` gives, or `null` if its file has problems. */
export function attempt<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return null;
    throw error;
  }
}

/** The `file:line:column` form, which terminals and editors turn into a link. */
function describeFileProblem({ file, line, column, path, message }: FileProblem): string {
  const steps = path.map((step) =>
    typeof step === "string" ? step.slice(0, MAX_STEP_LENGTH) : step,
  );
  const place = steps.length > 0 ? `${formatPath(steps)}: ` : "";
  return printable(`${file}:${line}:${column}: ${place}${message}`);
}

/** Spells out control characters, so that text from a file cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

function inReadingOrder(problems: readonly FileProblem[]): FileProblem[] {
  const files = [...new Set(problems.map(({ file }) => file))];
  return problems.toSorted(
    (a, b) =>
      files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column,
  );
}
