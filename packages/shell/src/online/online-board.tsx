import type { SeatStatus } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MatchFrame } from "../match/match-frame.tsx";
import { toast } from "../ui/index.ts";
import { keepFinished } from "./finished.ts";
import type { OnlineProps } from "./online-props.ts";
import { PresenceBar } from "./presence-bar.tsx";
import { RematchButton, useRematch } from "./rematch.tsx";
import { namesOf } from "./seat-words.ts";
import { fetchReplay } from "./server.ts";
import { useTurnCall } from "./use-turn-call.ts";

/** A match that has begun. */
export function OnlineBoard({
  trouble,
  ...props
}: OnlineProps & { readonly trouble: string | null }): VNode {
  const { game, session } = props;
  const { id, phase, seats } = session.status.value;
  useEffect(() => {
    // It may have ended before this page was opened.
    if (phase === "over" && session.token) void keepFinished(id);
  }, [phase]);
  useEffect(() => tellOfTimeouts(props), [session]);
  useTurnCall(session, game.card.title);
  useRematch(session);
  return (
    <MatchFrame
      game={game}
      session={session}
      replay={() => fetchReplay(id)}
      keep={() => keepFinished(id)}
      names={seats.map(({ name }) => name)}
      explanation={explainLeaving(props)}
      endActions={<RematchButton {...props} />}
      footer={<PresenceBar {...props} trouble={trouble} />}
    />
  );
}

function tellOfTimeouts({ game, session }: OnlineProps): () => void {
  return session.listen((event) => {
    if (event.type !== "timeout") return;
    const usual =
      game.mode.turns === "alternating" ? "You passed." : "The orders that you had given count.";
    toast(`Your time ran out. ${game.screens.explainTimeout?.(event.events) ?? usual}`);
  });
}

function explainLeaving({ game, session }: OnlineProps): string | undefined {
  if (session.view.value.world.outcome?.reason !== "resigned") return undefined;
  const status = session.status.value;
  const { viewer } = session.view.value;
  const seats = status.seats.map((seat, player) =>
    player === viewer ? { ...seat, name: "you" } : seat,
  );
  const say = (ending: string, isTrueOf: (seat: SeatStatus) => boolean): string => {
    const names = namesOf({ ...status, seats }, game.screens, isTrueOf);
    return names && `${names.replace(/^you\b/, "You")} ${ending}`;
  };
  const resigned = say("resigned.", (seat) => seat.hasResigned && !seat.hasForfeited);
  return `${resigned} ${say("left, and did not come back.", (seat) => seat.hasForfeited)}`.trim();
}
