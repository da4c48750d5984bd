import { setImmediate } from "node:timers/promises";
import { loadMode } from "@salient/runtime";
import { type Checkpoint, checkCheckpoint } from "./checkpoint.ts";
import { type Entry, JOURNAL_VERSION } from "./entries.ts";
import { HostedMatch } from "./hosted-match.ts";
import { Referee, type RefereeServices, subjectOf } from "./referee.ts";

/** A long journal is played in slices, so that other matches go on meanwhile. */
const SLICE_MS = 4;
/** These steps have all been finished once, so only a far busier machine could find them too long. */
const PATIENCE = 10;

export interface Recovered {
  readonly hosted: HostedMatch;
  readonly referee: Referee;
}

/** The match that a journal describes. Throws if today's rules do not give the recorded turns. */
export async function recoverMatch(
  id: string,
  [first, ...rest]: readonly Entry[],
  checkpoint: Checkpoint | undefined,
  services: RefereeServices,
): Promise<Recovered> {
  if (first?.type !== "opened" || first.version !== JOURNAL_VERSION) {
    throw new Error(`The journal does not open a match of version ${JOURNAL_VERSION}.`);
  }
  const { type: _type, version: _version, ...opening } = first;
  const mode = await loadMode(opening.mode);
  const subject = subjectOf(id, mode.id, opening.config);
  const limitMs = PATIENCE * services.limits.rulesMs;
  const start = await services.workers.step(
    { ...subject, name: "start", input: undefined },
    limitMs,
  );
  const hosted = new HostedMatch(mode, opening, start.position);
  const referee = new Referee(subject, mode, start.isStandard, services);
  const hashes = rest.flatMap((entry) => (entry.type === "turn" ? entry.hash : []));
  const shortCut = checkpoint && (await checkCheckpoint(checkpoint, hashes, referee));
  let since = performance.now();
  for (const entry of rest) {
    if (entry.type === "joined") {
      hosted.seating.seat(entry.player, { name: entry.name, tokenHash: entry.tokenHash });
    } else if (entry.type === "command") {
      hosted.apply(entry.player, entry.command);
    } else if (entry.type === "rematch") {
      hosted.rematchId = entry.id;
    } else if (entry.type === "turn" && shortCut && hosted.turn <= shortCut.history.length) {
      // No entry depends on the position, so the last stands in for those that are skipped.
      const turn = JSON.parse(shortCut.history[hosted.turn - 1]);
      const position = { ...shortCut.position, hash: entry.hash };
      hosted.advance({ turn, position }, entry.bots.memories);
    } else if (entry.type === "turn") {
      const turn = hosted.draftTurn(entry.bots, entry.dice);
      const played = await referee.run("play", { position: hosted.position, turn }, limitMs);
      if (played.position.hash !== entry.hash) {
        throw new Error(`Turn ${hosted.turn} does not come out as the journal has it.`);
      }
      hosted.advance(played, entry.bots.memories);
    }
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
  return { hosted, referee };
}
