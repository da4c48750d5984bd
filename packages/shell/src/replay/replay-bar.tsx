import type { Seat } from "@salient/runtime";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../catalogue.ts";
import { ClockControls } from "../match/clock-controls.tsx";
import { explainEnd } from "../mode-screens.ts";
import { levelsOf } from "../new-match/levels.ts";
import { Seats } from "../new-match/seats.tsx";
import { startMatch } from "../start-match.ts";
import { Button, Dialog, IconButton } from "../ui/index.ts";
import type { ReplaySession } from "./replay-session.ts";
import "./replay-bar.css";

interface ReplayProps {
  readonly game: Game;
  readonly session: ReplaySession;
}

export function ReplayBar({ game, session }: ReplayProps): VNode {
  const [isBranching, setBranching] = useState(false);
  const { world } = session.view.value;
  const { turnsPlayed } = world;
  const pauseAt = (turn: number): void => {
    session.clock.setPaused(true);
    session.seek(turn);
  };
  const branch = (): void => {
    pauseAt(turnsPlayed);
    setBranching(true);
  };
  return (
    <footer class="replay-bar">
      <IconButton icon="step-back" label="Back one turn" onClick={() => pauseAt(turnsPlayed - 1)} />
      <ClockControls clock={session.clock} />
      <label class="replay-timeline">
        <span class="visually-hidden">Timeline</span>
        <input
          class="slider"
          type="range"
          max={session.length}
          value={turnsPlayed}
          aria-valuetext={`After ${turnsPlayed} of ${session.length} turns`}
          onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber)}
        />
        <span class="figure" aria-hidden="true">
          {turnsPlayed} / {session.length}
        </span>
      </label>
      {world.outcome ? (
        <p class="replay-outcome">{explainEnd(game.screens, world)}</p>
      ) : (
        <Button class="replay-branch" onClick={branch}>
          Play on from here
        </Button>
      )}
      {isBranching && (
        <BranchDialog game={game} session={session} onClose={() => setBranching(false)} />
      )}
    </footer>
  );
}

function BranchDialog({ game, session, onClose }: ReplayProps & { onClose(): void }): VNode {
  const [seats, setSeats] = useState<readonly Seat[]>(() => {
    // A replay may seat somebody's own bot, which the browser does not have.
    const offered = ["human", ...levelsOf(game.mode)];
    const playable = session.seats.map((seat) => (offered.includes(seat) ? seat : "normal"));
    return playable.includes("human") ? playable : playable.with(0, "human");
  });
  const start = (): void => startMatch(game.mode.id, session.branch(seats), { paused: true });
  const actions = (
    <Button variant="primary" icon="play" onClick={start}>
      Play on
    </Button>
  );
  return (
    <Dialog
      title={`Play on from turn ${session.view.peek().world.turnsPlayed + 1}`}
      actions={actions}
      onClose={onClose}
    >
      <Seats game={game} seats={seats} onChange={setSeats} />
    </Dialog>
  );
}
