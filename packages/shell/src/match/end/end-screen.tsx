import { messageOf, type Seat } from "@salient/runtime";
import type { VNode } from "preact";
import { explainEnd } from "../../mode-screens.ts";
import { navigate } from "../../router.ts";
import { Side, seatName } from "../../side.tsx";
import { Alert, Button, classes, Dialog, useAsync } from "../../ui/index.ts";
import { watchReplay } from "../../watch-replay.ts";
import type { FrameProps } from "../frame-props.ts";
import { describeWinner, nextLevel, verdictOf, winnersOf } from "./result.ts";
import "./end-screen.css";

interface EndScreenProps {
  readonly frame: FrameProps;
  onClose(): void;
}

export function EndScreen({ frame, onClose }: EndScreenProps): VNode {
  const { game, session, rematch, newGame } = frame;
  const { world, viewer } = session.view.peek();
  const verdict = verdictOf(session);
  const winners = winnersOf(session);
  const debrief = game.screens.debrief?.(session);
  const level = !debrief && frame.challenge && nextLevel(session);
  const nameOf = (seat: Seat, player: number): string => {
    if (seat !== "human") return `${seatName(seat)} bot`;
    const isViewer = player === viewer && (verdict !== null || session.kind === "online");
    return isViewer ? "You" : (frame.names?.[player] ?? seatName(seat));
  };
  const history = useAsync(() => Promise.all([frame.replay?.(), import("./charts.tsx")]));
  const [replay, charts] = history.status === "ready" ? history.value : [];
  const actions = (
    <>
      <Button variant="ghost" icon="home" onClick={() => navigate("/")}>
        Main menu
      </Button>
      <Button icon="eye" onClick={onClose}>
        Look at the board
      </Button>
      {frame.replay && (
        <Button icon="play" disabled={!replay} onClick={() => replay && watchReplay(replay)}>
          Watch the replay
        </Button>
      )}
      {rematch && (
        <Button icon="replay" onClick={rematch}>
          Rematch
        </Button>
      )}
      {newGame && !debrief && (
        <Button variant="primary" icon="dice" onClick={newGame}>
          Play a new one
        </Button>
      )}
      {frame.endActions}
    </>
  );
  return (
    <Dialog
      title={verdict ?? describeWinner(frame)}
      size="large"
      class={classes("end-screen", verdict === "Defeat" && "end-screen-defeat")}
      actions={actions}
      onClose={onClose}
    >
      <p class="end-rule">{frame.explanation ?? explainEnd(game.screens, world)}</p>
      {debrief}
      <ul class="end-sides">
        {session.seats.map((seat, player) => (
          <li key={player} class={classes(winners.includes(player) && "end-winner")}>
            <strong class="figure">
              <Side screens={game.screens} player={player} />
            </strong>
            <span class="muted">
              {nameOf(seat, player)}
              {winners.includes(player) && " · winner"}
            </span>
          </li>
        ))}
      </ul>
      {level && (
        <Button class="end-challenge" icon="up" onClick={() => frame.challenge?.(level)}>
          Take on the {seatName(level)} bot
        </Button>
      )}
      {history.status === "failed" && <Alert>{messageOf(history.error)}</Alert>}
      {frame.replay && (
        <div class="end-charts">
          {replay && charts && <charts.Charts game={game} replay={replay} />}
        </div>
      )}
    </Dialog>
  );
}
