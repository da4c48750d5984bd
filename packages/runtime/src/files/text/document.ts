import { isJsonObject, type JsonObject, type Problem } from "@salient/ecs-core";
import { FileError, type FileProblem, unreadable } from "../file-error.ts";
import { recordKindOf } from "../record-kind.ts";
import { describeValue } from "../shape/describe.ts";
import { decodeText, type SourceFile } from "./decode.ts";
import { locate } from "./locate.ts";
import { parseJson } from "./parse.ts";

/** A file that holds a JSON object, as it was written. */
export interface Document extends Pick<SourceFile, "pictureAt"> {
  readonly name: string;
  readonly text: string;
  readonly value: JsonObject;
  /** Its duplicate keys, which do not stop the search for more problems. */
  readonly problems: readonly FileProblem[];
  /** Says where a problem stands, if the file is not `text` but was turned into it. */
  place?(problem: Problem): FileProblem;
}

/** Throws a `FileError` if the file holds no JSON object. */
export function readDocument(file: SourceFile): Document {
  const { name, pictureAt } = file;
  const text = decodeText(file);
  const { value, problems } = parseJson(name, text);
  if (isJsonObject(value)) {
    refuseRecord(name, value);
    return { name, text, value, problems, pictureAt };
  }
  if (problems.length > 0) throw new FileError(problems);
  const found = value === undefined ? "The file is empty" : `Found ${describeValue(value)}`;
  throw unreadable(name, `${found}. It must hold one JSON object, in { and }.`);
}

/** Saves and replays end in `.json` too, and every key of one would be a problem. */
function refuseRecord(name: string, { format }: JsonObject): void {
  const kind = recordKindOf(format);
  if (!kind) return;
  const advice = "Import it under Saved games, or verify it with `salient replay`.";
  throw unreadable(name, `This is a ${kind}, not a mod or a scenario. ${advice}`);
}

/** Gives each problem its file and line. */
export function placeProblems(document: Document, problems: readonly Problem[]): FileProblem[] {
  if (problems.length === 0) return [];
  if (document.place) return problems.map(document.place);
  const paths = problems.map(({ path }) => path);
  const places = locate(document.text, paths);
  return problems.map((problem, index) => ({ ...problem, file: document.name, ...places[index] }));
}

/** Moves problems that were found in a part of a file to that part's path. */
export function under(prefix: Problem["path"], problems: readonly Problem[]): Problem[] {
  return problems.map(({ path, message }) => ({ path: [...prefix, ...path], message }));
}
