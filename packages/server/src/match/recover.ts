// Plays records back. Long ones are played in slices, so that other matches go on meanwhile.
import { setImmediate } from "node:timers/promises";
import { Match, type World } from "@salient/ecs-core";
import { loadMode } from "@salient/runtime";
import { type Entry, JOURNAL_VERSION } from "./entries.ts";
import { HostedMatch } from "./hosted-match.ts";

const SLICE_MS = 4;

/** The match that a journal describes. Throws if today's rules do not give the recorded turns. */
export async function recoverMatch([first, ...rest]: readonly Entry[]): Promise<HostedMatch> {
  if (first?.type !== "opened" || first.version !== JOURNAL_VERSION) {
    throw new Error(`The journal does not open a match of version ${JOURNAL_VERSION}.`);
  }
  const hosted = new HostedMatch(await loadMode(first.mode), first);
  await inSlices(rest, (entry) => {
    if (entry.type === "joined") hosted.seat(entry.player, entry);
    if (entry.type === "command") hosted.carryOut(entry.player, entry.command);
    if (entry.type === "turn") {
      hosted.playTurn(entry.bots, entry.dice);
      if (hosted.hash !== entry.hash) {
        throw new Error(`Turn ${hosted.turn - 1} does not come out as the journal has it.`);
      }
    }
  });
  return hosted;
}

/** The world as an earlier turn left it. */
export async function worldAfter({ mode, config, history }: Match, turn: number): Promise<World> {
  const earlier = new Match(mode, config);
  await inSlices(history.slice(0, turn), (each) => earlier.playTurn(each));
  return earlier.world;
}

async function inSlices<Item>(items: readonly Item[], use: (item: Item) => void): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    use(item);
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
