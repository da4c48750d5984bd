import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "../ui/index.ts";
import { BotOffer } from "./bot-offer.tsx";
import { formatSeconds, useSecondsLeft } from "./countdown.ts";
import type { OnlineProps } from "./online-props.ts";
import { nameOf } from "./seat-words.ts";

interface AbsenceProps extends OnlineProps {
  readonly player: number;
}

/** For each seat that holds the match up by being away: how long it is kept, and then the ways on. */
export function Absences(props: OnlineProps): ComponentChildren {
  if (props.session.view.value.viewer === null) return null;
  return props.session.status.value.seats.map(
    ({ graceMs }, player) =>
      graceMs !== null && <Absence key={player} {...props} player={player} />,
  );
}

function Absence(props: AbsenceProps): VNode {
  const status = props.session.status.value;
  const seconds = useSecondsLeft(status.seats[props.player].graceMs ?? 0, status);
  const [isDeciding, decide] = useState(false);
  const name = nameOf(status, props.player, props.game.screens);
  if (seconds > 0) {
    return (
      <p class="muted online-absence">
        You can go on without {name} in <span role="timer">{formatSeconds(seconds)}</span>
      </p>
    );
  }
  return (
    <>
      <Button size="small" variant="primary" onClick={() => decide(true)}>
        Go on without {name}
      </Button>
      {isDeciding && (
        <Dialog title={`${name} has not come back`} onClose={() => decide(false)}>
          <WaysOn {...props} />
        </Dialog>
      )}
    </>
  );
}

function WaysOn(props: AbsenceProps): VNode {
  const { session, player } = props;
  const { seats, phase } = session.status.value;
  const isLastRival = seats.filter((seat) => !seat.hasResigned).length === 2;
  return (
    <ul class="online-list">
      <li class="online-choice">
        <p class="online-reason">A bot plays the side from here.</p>
        <BotOffer {...props} />
      </li>
      <li class="online-choice">
        <p class="online-reason">The match waits until somebody with its link takes the seat.</p>
        <Button onClick={() => session.request({ type: "seat", player, action: "open" })}>
          Open the seat
        </Button>
      </li>
      {phase === "playing" && (
        <li class="online-choice">
          <p class="online-reason">It counts as if they had resigned.</p>
          <Button onClick={() => session.request({ type: "seat", player, action: "forfeit" })}>
            {isLastRival ? "Claim the win" : "Take them out"}
          </Button>
        </li>
      )}
    </ul>
  );
}
