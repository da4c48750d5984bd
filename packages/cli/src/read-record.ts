import { InputError } from "@salient/ecs-core";
import {
  decodeText,
  type LoadedRecord,
  printable,
  readRecord,
  type SourceFile,
} from "@salient/runtime";
import { badInput } from "./output.ts";

/** Reads a save or a replay, and names the file in any error. */
export function readRecordFile(file: SourceFile): Promise<LoadedRecord> {
  return readRecord(decodeText(file)).catch((error: unknown) => {
    throw error instanceof InputError
      ? badInput(printable(`${file.name}: ${error.message}`))
      : error;
  });
}
