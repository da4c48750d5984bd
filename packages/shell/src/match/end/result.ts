import { computed, untracked } from "@preact/signals";
import { hasWon } from "@salient/ecs-core";
import { messageOf } from "@salient/runtime";
import { levelsOf } from "../../new-match/levels.ts";
import { report } from "../../report.ts";
import { rewriteAddress, route } from "../../router.ts";
import type { Session } from "../../session/session.ts";
import { keepReplay } from "../../storage/records.ts";
import type { FrameProps } from "../frame-props.ts";

/** How the match went for the one person at this screen; `null` if it is shared, or only watched. */
export function verdictOf({ kind, mode, seats, view }: Session): "Victory" | "Defeat" | null {
  const { world, viewer } = view.peek();
  const winner = world.outcome?.winner ?? null;
  const isShared = kind === "local" && seats.filter((seat) => seat === "human").length > 1;
  if (viewer === null || winner === null || isShared) return null;
  return hasWon(mode, world, viewer) ? "Victory" : "Defeat";
}

/** The level above the best bot that the person has just beaten, if there is one. */
export function nextLevel(session: Session): string | undefined {
  const levels = levelsOf(session.mode);
  const winners = winnersOf(session);
  const losers = session.seats.filter((_, player) => !winners.includes(player));
  const beaten = levels.findLastIndex((level) => losers.includes(level));
  return verdictOf(session) === "Victory" && beaten >= 0 ? levels[beaten + 1] : undefined;
}

/** The player who has won, with their team. */
export function winnersOf({ mode, seats, view }: Session): number[] {
  return [...seats.keys()].filter((player) => hasWon(mode, view.peek().world, player));
}

/** Such as "Blue wins", or "Blue and Violet win". */
export function describeWinner({ game, session }: FrameProps): string {
  return describeWinners(winnersOf(session).map((player) => game.screens.playerName(player)));
}

export function describeWinners(names: readonly string[]): string {
  if (names.length === 0) return "Draw";
  return `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "win" : "wins"}`;
}

/** Calls back when a match that was still open is decided. Returns a function that stops waiting. */
export function whenDecided({ view }: Session, listener: () => void): () => void {
  const isDecided = computed(() => view.value.world.outcome !== null);
  const wasDecided = isDecided.peek();
  return isDecided.subscribe((isNow) => isNow && !wasDecided && untracked(listener));
}

export async function keepFinishedMatch(frame: FrameProps): Promise<void> {
  if (frame.keep) return frame.keep();
  if (!frame.replay) return;
  const visit = route.peek();
  try {
    const { id } = await keepReplay(describeWinner(frame), await frame.replay());
    // The autosave has gone, so a reload shows the replay.
    if (frame.session.kind === "local" && route.peek() === visit) rewriteAddress(`/replay/${id}`);
  } catch (error) {
    report(`The replay was not kept. ${messageOf(error)}`);
  }
}
