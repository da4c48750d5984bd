import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../catalogue.ts";
import { randomSeed } from "../new-match/new-match.ts";
import { report } from "../report.ts";
import { navigate, rewriteAddress } from "../router.ts";
import { LocalSession } from "../session/local-session.ts";
import { createWorkerThinker } from "../session/worker-thinker.ts";
import { type Opening, startMatch } from "../start-match.ts";
import { startAutosave } from "../storage/autosave.ts";
import { Button } from "../ui/index.ts";
import { HandOver } from "./hand-over.tsx";
import { MatchFrame } from "./match-frame.tsx";

export interface LocalMatchProps extends Omit<Opening, "modeId"> {
  readonly game: Game;
}

/** A match on this screen, for as long as it is rendered. */
export function LocalMatch({ game, from, paused, claim, back }: LocalMatchProps): VNode {
  const { mode, screens } = game;
  const { config } = from;
  const [session] = useState(() => {
    const thinker = createWorkerThinker(game.card, config);
    return new LocalSession({ mode, from, paused, thinker, turnMs: screens.turnMs, report });
  });
  useLayoutEffect(() => () => session.dispose(), [session]);
  useLayoutEffect(() => {
    // Trials would crowd the player's real matches out of the autosaves.
    if (back) return;
    return startAutosave(session, { claim, onClaimed: (id) => rewriteAddress(`/match/${id}`) });
  }, [session]);
  const restart = (seed: number, seats = session.seats): void =>
    startMatch(mode.id, { ...session.beginning, seats, config: { ...config, seed } }, { back });
  const wayBack = back && (
    <Button
      class="match-back"
      icon="back"
      aria-label={back.label}
      onClick={() => navigate(back.address, { replace: true })}
    >
      <span>{back.label}</span>
    </Button>
  );
  return (
    <MatchFrame
      game={game}
      session={session}
      newGame={() => restart(randomSeed())}
      rematch={() => restart(config.seed)}
      challenge={(level) =>
        restart(
          randomSeed(),
          session.seats.map((seat) => (seat === "human" ? seat : level)),
        )
      }
      save={() => session.save()}
      replay={() => session.replay()}
      controls={wayBack}
      endActions={wayBack}
      hold={() => session.hold()}
    >
      <HandOver session={session} screens={screens} />
    </MatchFrame>
  );
}
