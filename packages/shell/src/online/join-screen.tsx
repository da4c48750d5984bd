import type { MatchStatus } from "@salient/runtime";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Failure } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { report } from "../report.ts";
import { type Route, rewriteAddress } from "../router.ts";
import { Alert, Loading, Page, toast, useAsync } from "../ui/index.ts";
import { Lobby } from "./lobby.tsx";
import { MatchLine } from "./match-line.ts";
import { NoServer } from "./no-server.tsx";
import { OnlineBoard } from "./online-board.tsx";
import { connect, fetchSummary, hasServer, randomHex, ServerError } from "./server.ts";
import { dropTicket, keepTicket, seatAddress, tokenFor } from "./tickets.ts";

const CLIENT_ID_BYTES = 8;
const RETRY_MS = 2000;

interface OnlineMatchProps {
  readonly game: Game;
  readonly opening: MatchStatus;
  readonly firstToken: string | undefined;
}

/** Where a match's link leads: its lobby, and then its board. */
export function JoinScreen({ route }: { readonly route: Route }): VNode {
  return hasServer() ? <Arrival route={route} /> : <NoServer />;
}

function Arrival({ route }: { readonly route: Route }): VNode {
  const [tries, setTries] = useState(0);
  const found = useAsync(() => findMatch(route), tries);
  const error = found.status === "failed" ? found.error : undefined;
  const trouble = error instanceof ServerError && error.mayRetry ? error : undefined;
  useEffect(() => {
    const timer = trouble && setTimeout(() => setTries(tries + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [trouble]);
  if (trouble) return <Unreachable trouble={trouble.message} />;
  if (found.status === "failed") return <Failure title="This cannot be opened" error={error} />;
  return found.status === "ready" ? <OnlineMatch {...found.value} /> : <Loading />;
}

async function findMatch({ path: [matchId], query }: Route): Promise<OnlineMatchProps> {
  if (!matchId) throw new Error("The link is cut short. Ask for it again.");
  const given = query.get("token") ?? undefined;
  const opening = await fetchSummary(matchId, given);
  if (given && opening.player !== null) holdSeat(opening, opening.player, given);
  const firstToken = given ?? tokenFor(matchId, query.get("seat"));
  return { opening, firstToken, game: await loadGame(opening.mode) };
}

function holdSeat({ id, mode }: MatchStatus, player: number, token: string): void {
  keepTicket({ matchId: id, mode, player, token });
  rewriteAddress(seatAddress(id, player));
}

function OnlineMatch({ game, opening, firstToken }: OnlineMatchProps): VNode {
  const [token, setToken] = useState(firstToken);
  const line = useMemo(() => openLine(game, opening, token), [token]);
  useEffect(() => () => line.close(), [line]);
  const session = line.session.value;
  const trouble = line.trouble.value;
  const failure = line.failure.value;
  const hasLostSeat = failure?.code === "bad-token";
  useEffect(() => {
    if (token && (hasLostSeat || failure?.code === "no-such-match")) {
      dropTicket({ matchId: opening.id, token });
    }
    if (!hasLostSeat) return;
    toast("You no longer hold a seat in this match. You can still watch it.");
    setToken(undefined);
  }, [failure]);
  const onSeated = (player: number, taken: string): void => {
    holdSeat(opening, player, taken);
    setToken(taken);
  };
  if (hasLostSeat) return <Loading />;
  if (failure) return <Failure title="This match is closed" error={failure.reason} />;
  if (!session) return trouble ? <Unreachable trouble={trouble} /> : <Loading />;
  if (session.status.value.phase === "lobby") {
    return <Lobby game={game} session={session} trouble={trouble} onSeated={onSeated} />;
  }
  return <OnlineBoard key={session} game={game} session={session} trouble={trouble} />;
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

function Unreachable({ trouble }: { readonly trouble: string }): VNode {
  return (
    <Page title="Connecting" narrow>
      <Alert>{trouble} Trying again…</Alert>
    </Page>
  );
}
