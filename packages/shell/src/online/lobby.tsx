import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { HowToPlayDialog } from "../match/how-to-play.tsx";
import { navigate } from "../router.ts";
import { Side } from "../side.tsx";
import { Alert, Button, Page, Panel } from "../ui/index.ts";
import { Absences } from "./absence.tsx";
import { BotOffer } from "./bot-offer.tsx";
import { Chat } from "./chat.tsx";
import { Invitation } from "./invitation.tsx";
import { chosenName, NameField } from "./name-field.tsx";
import type { OnlineProps } from "./online-props.ts";
import { occupantOf } from "./seat-words.ts";
import { cancelMatch, randomHex, takeSeat } from "./server.ts";
import { SeatLink } from "./share-dialog.tsx";
import { dropTicket, seatAddress } from "./tickets.ts";
import { useRequest } from "./use-request.ts";
import "./online.css";

const KEY_BYTES = 24;
const MINUTE_MS = 60_000;

interface LobbyProps extends OnlineProps {
  readonly trouble: string | null;
  onSeated(player: number, token: string): void;
}

/** A match that still has open seats. */
export function Lobby({ game, session, trouble, onSeated }: LobbyProps): VNode {
  const { id, seats, mods, turn, turnMs, hasFog } = session.status.value;
  const { viewer } = session.view.value;
  const [key] = useState(() => randomHex(KEY_BYTES));
  const [showsHelp, showHelp] = useState(false);
  const { isBusy, fault, run } = useRequest();
  const isGuest = viewer === null;
  const join = (player: number): void =>
    run(async () => onSeated(player, await takeSeat(id, { player, key, name: chosenName() })));
  const open = seats.filter(({ isOpen }) => isOpen).length;
  const teams = [...new Set(seats.map(({ team }) => team))];
  const hasCompany = seats.filter(({ kind, isOpen }) => kind === "human" && !isOpen).length > 1;
  const help = (
    <Button icon="help" onClick={() => showHelp(true)}>
      How to play
    </Button>
  );
  return (
    <Page title={game.card.title} actions={help} narrow>
      <img class="online-art" src={game.card.art} alt="" />
      {trouble && <Alert>{trouble} Trying again…</Alert>}
      {!isGuest && (
        <Panel title="Send this link to a friend">
          <Invitation matchId={id} />
        </Panel>
      )}
      <Panel title={isGuest ? "You are invited" : "Players"}>
        <div class="stack">
          {isGuest && <NameField />}
          <ul class="online-list">
            {seats.map((seat, player) => (
              <li key={player} class="online-choice">
                <strong class="figure online-side">
                  <Side screens={game.screens} player={player} />
                </strong>
                <span class={seat.isOpen ? "online-occupant muted" : "online-occupant"}>
                  {seat.isOpen ? "Open seat" : occupantOf(seat, player === viewer) || "Taken"}
                </span>
                {teams.length < seats.length && (
                  <span class="muted">Team {teams.indexOf(seat.team) + 1}</span>
                )}
                {seat.isAway && <span class="online-tag online-away">Away</span>}
                {seat.isOpen && isGuest && (
                  <Button variant="primary" disabled={isBusy} onClick={() => join(player)}>
                    Play as {game.screens.playerName(player)}
                  </Button>
                )}
                {seat.isOpen && !isGuest && (
                  <a href={`#${seatAddress(id, player)}`} target="_blank" rel="noreferrer">
                    Take it in a new tab
                  </a>
                )}
                {seat.isOpen && !isGuest && (
                  <BotOffer game={game} session={session} player={player} />
                )}
              </li>
            ))}
          </ul>
          <Absences game={game} session={session} />
          {fault && <Alert>{fault}</Alert>}
          <p role="status">
            The match {turn > 1 ? `goes on from turn ${turn}` : "begins"} when{" "}
            {open === 1 ? "the open seat is" : `the ${open} open seats are`} taken.
            {isGuest && " To watch it, just stay here."}
          </p>
          <p class="muted online-note">
            {describeClock(turnMs)} · {mods.length > 0 ? `Mods: ${mods.join(", ")}` : "No mods"}
            {hasFog && " · Fog of war"}
          </p>
          <SeatLink session={session} />
          {!isGuest && turn === 1 && (
            <WaysOut session={session} hasCompany={hasCompany} run={run} />
          )}
        </div>
      </Panel>
      {!isGuest && hasCompany && (
        <Panel title="Chat">
          <Chat game={game} session={session} />
        </Panel>
      )}
      {showsHelp && (
        <HowToPlayDialog
          game={game}
          tables={session.config.tables}
          onClose={() => showHelp(false)}
        />
      )}
    </Page>
  );
}

interface WaysOutProps extends Pick<OnlineProps, "session"> {
  readonly hasCompany: boolean;
  run(task: () => Promise<void>): void;
}

function WaysOut({ session, hasCompany, run }: WaysOutProps): VNode {
  const { token } = session;
  const { viewer: player } = session.view.value;
  const matchId = session.status.value.id;
  const cancel = async (): Promise<void> => {
    if (hasCompany && !confirm("Cancel the match for everyone?")) return;
    await cancelMatch(matchId, token);
    if (token) dropTicket({ matchId, token });
    navigate("/online", { replace: true });
  };
  return (
    <div class="row">
      {hasCompany && player !== null && (
        <Button onClick={() => session.request({ type: "seat", player, action: "open" })}>
          Leave your seat
        </Button>
      )}
      <Button icon="trash" onClick={() => run(cancel)}>
        Cancel the match
      </Button>
    </div>
  );
}

function describeClock(turnMs: number | null): string {
  if (turnMs === null) return "No clock";
  return turnMs % MINUTE_MS === 0
    ? `${turnMs / MINUTE_MS} min a turn`
    : `${turnMs / 1000} s a turn`;
}
