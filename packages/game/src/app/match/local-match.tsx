import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../catalogue.ts";
import { report } from "../report.ts";
import { LocalSession, type LocalSessionOptions } from "../session/local-session.ts";
import type { Session } from "../session/session.ts";
import { createWorkerThinker } from "../session/worker-thinker.ts";
import { HandOver } from "./hand-over.tsx";
import { MatchFrame } from "./match-frame.tsx";
import { randomSeed } from "./new-match.ts";
import { startMatch } from "./start-match.ts";

export interface LocalMatchProps extends Pick<LocalSessionOptions, "from" | "paused"> {
  readonly game: Game;
  /** Laid over the board, as a tutorial is. */
  overlay?(session: Session): ComponentChildren;
}

/** A match on this screen, for as long as it is rendered. */
export function LocalMatch({ game, from, paused, overlay }: LocalMatchProps): VNode {
  const { mode, screens } = game;
  const [session] = useState(() => {
    const thinker = createWorkerThinker(mode.id, from.config);
    return new LocalSession({ mode, from, paused, thinker, turnMs: screens.turnMs, report });
  });
  useEffect(() => () => session.dispose(), [session]);
  const { config, seats, script } = from;
  const newGame = (): void =>
    startMatch(mode.id, { config: { ...config, seed: randomSeed() }, seats, script });
  return (
    <MatchFrame game={game} session={session} newGame={newGame} hold={() => session.hold()}>
      {overlay?.(session)}
      <HandOver session={session} screens={screens} />
    </MatchFrame>
  );
}
