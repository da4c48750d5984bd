// A match whose turns are slow would take as long again to read back, each time that it was idle.
import type { SnapshotJson } from "@salient/ecs-core";
import type { Position } from "../work/position.ts";
import type { HostedMatch } from "./hosted-match.ts";
import type { Referee } from "./referee.ts";

export interface Checkpoint {
  /** The turns that led to the position, each as JSON. */
  readonly history: readonly string[];
  readonly saved: SnapshotJson;
}

export interface ShortCut {
  readonly history: readonly string[];
  readonly position: Position;
}

export async function takeCheckpoint(hosted: HostedMatch, referee: Referee): Promise<Checkpoint> {
  referee.playMs = 0;
  const history = [...hosted.history];
  return { history, saved: await referee.read("save", { position: hosted.position }) };
}

/** A checkpoint is used only if its position has the hash that the journal gives for its turn. */
export async function checkCheckpoint(
  { history, saved }: Checkpoint,
  hashes: readonly string[],
  referee: Referee,
): Promise<ShortCut | undefined> {
  const position = await referee.run("load", { saved }).catch(() => undefined);
  return position && position.hash === hashes[history.length - 1]
    ? { history, position }
    : undefined;
}
