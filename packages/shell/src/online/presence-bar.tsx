import type { MatchStatus, SeatStatus } from "@salient/runtime";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listenToClockKeys } from "../match/frame-keys.ts";
import { Side } from "../side.tsx";
import { Button, classes, Icon, IconButton } from "../ui/index.ts";
import { Absences } from "./absence.tsx";
import { ChatButton } from "./chat.tsx";
import { formatSeconds, useSecondsLeft } from "./countdown.ts";
import type { OnlineProps } from "./online-props.ts";
import type { OnlineSession } from "./online-session.ts";
import { RematchButton } from "./rematch.tsx";
import { occupantOf } from "./seat-words.ts";
import { ShareDialog } from "./share-dialog.tsx";
import "./online.css";

/** Turns that are shorter than this would only make a countdown flicker. */
const LONG_TURN_MS = 5000;

interface PresenceBarProps extends OnlineProps {
  readonly trouble: string | null;
}

/** Below the board: who is here, the server's clock, and the state of the connection. */
export function PresenceBar({ game, session, trouble }: PresenceBarProps): VNode {
  const status = session.status.value;
  const { viewer } = session.view.value;
  const { phase, seats, spectators, turnMs, isPaused } = status;
  const [showsLink, showLink] = useState(false);
  const isLongTurn = turnMs !== null && turnMs >= LONG_TURN_MS;
  const hasClock = turnMs !== null && phase === "playing" && !trouble;
  const notice = trouble ? `${trouble} Trying again…` : noticeOf(status);
  const hasCompany = viewer !== null && seats.filter(({ kind }) => kind === "human").length > 1;
  const mayPause = hasClock && viewer !== null;
  // On the other games' boards, Space chooses a cell.
  const hasPauseKey = mayPause && game.screens.turnMs !== undefined;
  useEffect(() => (hasPauseKey ? pauseWithSpace(session) : undefined), [session, hasPauseKey]);
  return (
    <footer class={classes("presence", trouble !== null && "presence-offline")}>
      <ul>
        {seats.map((seat, player) => (
          <li key={player}>
            <strong class="figure">
              <Side screens={game.screens} player={player} />
            </strong>
            <span class="presence-name">{occupantOf(seat, player === viewer)}</span>
            {!trouble && <SeatTag seat={seat} />}
          </li>
        ))}
        {spectators > 0 && (
          <li class="muted">
            <Icon icon="eye" />
            {viewer === null ? "You are watching" : `${spectators} watching`}
          </li>
        )}
      </ul>
      <span class="visually-hidden" role="status">
        {seats.map(
          ({ isAway }, player) => isAway && `${game.screens.playerName(player)} is away. `,
        )}
      </span>
      <div class="presence-clock">
        <p role="status">{notice}</p>
        {!trouble && <Absences game={game} session={session} />}
        {session.mayResumeTurn && (
          <Button size="small" icon="undo" onClick={() => session.resumeTurn()}>
            Change my orders
          </Button>
        )}
        <RematchButton game={game} session={session} size="small" />
        {hasClock && isLongTurn && status.msLeft !== null && <Countdown status={status} />}
        {mayPause && (
          <Button
            size="small"
            variant={isPaused ? "primary" : "plain"}
            icon={isPaused ? "play" : "pause"}
            onClick={() => session.setPaused(!isPaused)}
          >
            {isPaused ? "Start the clock" : "Pause"}
          </Button>
        )}
        {hasCompany && <ChatButton game={game} session={session} />}
        <IconButton
          icon="link"
          label="Share"
          size="small"
          variant="ghost"
          onClick={() => showLink(true)}
        />
      </div>
      {showsLink && <ShareDialog session={session} onClose={() => showLink(false)} />}
    </footer>
  );
}

function pauseWithSpace(session: OnlineSession): () => void {
  return listenToClockKeys(({ key, repeat }) => {
    if (key === " " && !repeat) session.setPaused(!session.status.peek().isPaused);
    return key === " ";
  });
}

function noticeOf({ phase, isPaused, turnMs, isStalled }: MatchStatus): string | null {
  if (isStalled) return "The server could not play this turn, and will try again.";
  if (phase === "stopped") return "The match has outgrown the server's limits, and has stopped.";
  return phase === "playing" && isPaused && turnMs !== null ? "Clock stopped" : null;
}

function SeatTag({ seat }: { readonly seat: SeatStatus }): ComponentChildren {
  if (seat.hasResigned)
    return <span class="online-tag online-away">{seat.hasForfeited ? "Left" : "Resigned"}</span>;
  if (seat.isAway) return <span class="online-tag online-away">Away</span>;
  return seat.isReady && <span class="online-tag">Ready</span>;
}

function Countdown({ status }: { readonly status: MatchStatus }): VNode {
  const seconds = useSecondsLeft(status.msLeft ?? 0, status);
  return (
    <span class="figure presence-countdown" role="timer" aria-label="Time left in this turn">
      {formatSeconds(seconds)}
    </span>
  );
}
