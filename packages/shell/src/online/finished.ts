// Brings the replays of this browser's online matches home, whenever they ended.
import { messageOf } from "@salient/runtime";
import { loadGame } from "../catalogue.ts";
import { describeWinners } from "../match/end/result.ts";
import { report } from "../report.ts";
import { keepReplay } from "../storage/records.ts";
import { nameOf } from "./seat-words.ts";
import { fetchReplay, fetchSummary, type MatchSummary, ServerError } from "./server.ts";
import { isOpenTicket, markOver, tickets } from "./tickets.ts";

/** What the server says of a match that this browser has a seat in. */
export type News = MatchSummary | "gone" | "unreachable";

const keeping = new Map<string, Promise<void>>();

/** Keeps a finished match's replay, once, however many parts of the page ask. */
export function keepFinished(matchId: string): Promise<void> {
  const kept =
    keeping.get(matchId) ??
    keep(matchId).catch((error: unknown) => {
      keeping.delete(matchId);
      report(`The replay was not kept. ${messageOf(error)}`);
    });
  keeping.set(matchId, kept);
  return kept;
}

/** Asks after every match that is not known to be over, and keeps the replays of those that are. */
export async function catchUp(): Promise<Map<string, News>> {
  const ids = new Set(
    tickets
      .peek()
      .filter(isOpenTicket)
      .map(({ matchId }) => matchId),
  );
  return new Map(await Promise.all([...ids].map(async (id) => [id, await newsOf(id)] as const)));
}

async function newsOf(matchId: string): Promise<News> {
  try {
    // Without the token, so that looking at the list does not count as being at the match.
    const summary = await fetchSummary(matchId);
    if (summary.phase === "over") await keepFinished(matchId);
    return summary;
  } catch (error) {
    return error instanceof ServerError && error.code === "no-such-match" ? "gone" : "unreachable";
  }
}

async function keep(matchId: string): Promise<void> {
  const [summary, replay] = await Promise.all([fetchSummary(matchId), fetchReplay(matchId)]);
  const { screens } = await loadGame(summary.mode);
  const held = tickets.peek().filter((ticket) => ticket.matchId === matchId);
  if (held.length > 0 && !held.some(isOpenTicket)) return;
  const { seats, outcome } = summary;
  const winners = [...seats.keys()].filter((player) => seats[player].team === outcome?.winner);
  const title = describeWinners(winners.map((player) => nameOf(summary, player, screens)));
  await keepReplay(
    title,
    replay,
    seats.map(({ name }) => name),
  );
  markOver(matchId);
}
