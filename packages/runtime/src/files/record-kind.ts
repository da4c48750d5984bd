import type { Json } from "@salient/ecs-core";

export type RecordKind = "save" | "replay";

const KINDS: readonly RecordKind[] = ["save", "replay"];

/** What a file's `format` key says that it is, if it is a save or a replay. */
export function recordKindOf(format: Json | undefined): RecordKind | undefined {
  return KINDS.find((kind) => format === `salient-${kind}`);
}
