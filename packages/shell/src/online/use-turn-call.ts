import { useEffect } from "preact/hooks";
import { playSound } from "../sound/play-sound.ts";
import { useTitle } from "../ui/page.tsx";
import type { OnlineSession } from "./online-session.ts";

/** Tells a player who is waiting in another tab or window that the match is waiting for them. */
export function useTurnCall(session: OnlineSession, title: string): void {
  const { phase, seats } = session.status.value;
  const { viewer } = session.view.value;
  const seat = viewer === null ? null : seats[viewer];
  const isAwaited = phase === "playing" && seat !== null && seat.isActive && !seat.isReady;
  useTitle(isAwaited ? `Your turn · ${title}` : title);
  useEffect(() => {
    if (isAwaited && !document.hasFocus()) playSound("turn");
  }, [isAwaited]);
}
