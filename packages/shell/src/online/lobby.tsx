import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../catalogue.ts";
import { HowToPlayDialog } from "../match/how-to-play.tsx";
import { Side } from "../side.tsx";
import { Alert, Button, Page, Panel } from "../ui/index.ts";
import { Invitation } from "./invitation.tsx";
import { chosenName, NameField } from "./name-field.tsx";
import type { OnlineSession } from "./online-session.ts";
import { occupantOf } from "./seat-words.ts";
import { randomHex, takeSeat } from "./server.ts";
import { seatAddress } from "./tickets.ts";
import { useRequest } from "./use-request.ts";
import "./online.css";

const KEY_BYTES = 24;
const MINUTE_MS = 60_000;

interface LobbyProps {
  readonly game: Game;
  readonly session: OnlineSession;
  readonly trouble: string | null;
  onSeated(player: number, token: string): void;
}

/** A match that still has open seats. */
export function Lobby({ game, session, trouble, onSeated }: LobbyProps): VNode {
  const { id, seats, mods, turnMs } = session.status.value;
  const { viewer } = session.view.value;
  const [key] = useState(() => randomHex(KEY_BYTES));
  const [showsHelp, showHelp] = useState(false);
  const { isBusy, fault, run } = useRequest();
  const isGuest = viewer === null;
  const join = (player: number): void =>
    run(async () => onSeated(player, await takeSeat(id, { player, key, name: chosenName() })));
  const open = seats.filter(({ isOpen }) => isOpen).length;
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
              <li key={player}>
                <strong class="figure online-side">
                  <Side screens={game.screens} player={player} />
                </strong>
                <span class={seat.isOpen ? "online-grow muted" : "online-grow"}>
                  {seat.isOpen ? "Open seat" : occupantOf(seat, player === viewer) || "Taken"}
                </span>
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
              </li>
            ))}
          </ul>
          {fault && <Alert>{fault}</Alert>}
          <p role="status">
            The match begins when {open === 1 ? "the open seat is" : `the ${open} open seats are`}{" "}
            taken.{isGuest && " To watch it, just stay here."}
          </p>
          <p class="muted online-note">
            {describeClock(turnMs)} · {mods.length > 0 ? `Mods: ${mods.join(", ")}` : "No mods"}
          </p>
        </div>
      </Panel>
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

function describeClock(turnMs: number | null): string {
  if (turnMs === null) return "No clock";
  return turnMs % MINUTE_MS === 0
    ? `${turnMs / MINUTE_MS} min a turn`
    : `${turnMs / 1000} s a turn`;
}
