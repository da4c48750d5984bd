import type { MatchStatus } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Await, Failure } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { MatchFrame } from "../match/match-frame.tsx";
import { report } from "../report.ts";
import { navigate, type Route, rewriteAddress } from "../router.ts";
import { Alert, Loading, Page } from "../ui/index.ts";
import { Lobby } from "./lobby.tsx";
import { MatchLine } from "./match-line.ts";
import { NoServer } from "./no-server.tsx";
import type { OnlineSession } from "./online-session.ts";
import { PresenceBar } from "./presence-bar.tsx";
import { connect, fetchReplay, fetchStatus, hasServer, randomHex } from "./server.ts";
import { keepTicket, markOver, seatAddress, tokenFor } from "./tickets.ts";
import { useTurnCall } from "./use-turn-call.ts";

const CLIENT_ID_BYTES = 8;

interface OnlineMatchProps {
  readonly game: Game;
  readonly opening: MatchStatus;
  /** The seat that the address names. */
  readonly seat: string | null;
}

/** Where a match's link leads: its lobby, and then its board. */
export function JoinScreen({ route }: { readonly route: Route }): VNode {
  if (!hasServer()) return <NoServer />;
  const load = async (): Promise<OnlineMatchProps> => {
    const [matchId] = route.path;
    if (!matchId) throw new Error("The link is cut short. Ask for it again.");
    const opening = await fetchStatus(matchId);
    return { opening, seat: route.query.get("seat"), game: await loadGame(opening.mode) };
  };
  return <Await load={load}>{(props) => <OnlineMatch {...props} />}</Await>;
}

function OnlineMatch({ game, opening, seat }: OnlineMatchProps): VNode {
  const [token, setToken] = useState(() => tokenFor(opening.id, seat));
  const line = useMemo(() => openLine(game, opening, token), [token]);
  useEffect(() => () => line.close(), [line]);
  const session = line.session.value;
  const trouble = line.trouble.value;
  const onSeated = (player: number, taken: string): void => {
    keepTicket({ matchId: opening.id, mode: opening.mode, player, token: taken });
    rewriteAddress(seatAddress(opening.id, player));
    setToken(taken);
  };
  if (line.failure.value)
    return <Failure title="This match is closed" error={line.failure.value} />;
  if (!session) return trouble ? <Unreachable trouble={trouble} /> : <Loading />;
  if (session.status.value.phase === "lobby") {
    return <Lobby game={game} session={session} trouble={trouble} onSeated={onSeated} />;
  }
  return <Board key={session} game={game} session={session} trouble={trouble} />;
}

function openLine(
  { mode, screens }: Game,
  { id, turnMs }: MatchStatus,
  token: string | undefined,
): MatchLine {
  return new MatchLine({
    mode,
    token,
    clientId: randomHex(CLIENT_ID_BYTES),
    speed: screens.turnMs && turnMs ? screens.turnMs / turnMs : null,
    connect: (listener) => connect(id, listener),
    isHidden: () => document.hidden,
    report,
  });
}

interface BoardProps {
  readonly game: Game;
  readonly session: OnlineSession;
  readonly trouble: string | null;
}

function Board({ game, session, trouble }: BoardProps): VNode {
  const { id, phase } = session.status.value;
  useEffect(() => (phase === "over" ? markOver(id) : undefined), [phase]);
  useTurnCall(session, game.card.title);
  const footer = <PresenceBar game={game} session={session} trouble={trouble} />;
  return (
    <MatchFrame
      game={game}
      session={session}
      newGame={() => navigate(`/host/${game.mode.id}`)}
      replay={() => fetchReplay(id)}
      footer={footer}
    />
  );
}

function Unreachable({ trouble }: { readonly trouble: string }): VNode {
  return (
    <Page title="Connecting" narrow>
      <Alert>{trouble} Trying again…</Alert>
    </Page>
  );
}
