import { Await, type Game, loadGame, MatchFrame, navigate, report } from "@salient/shell";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { territoryMode } from "../../mode.ts";
import { LessonContext } from "../coach/lesson-context.ts";
import { RULESET } from "./config.ts";
import { COURSE } from "./course.ts";
import { createTutorialSession } from "./session.ts";

export function Tutorial(): VNode {
  return <Await load={() => loadGame(territoryMode.id)}>{(game) => <Match game={game} />}</Await>;
}

function Match({ game }: { readonly game: Game }): VNode {
  const [session] = useState(() => createTutorialSession(report));
  useLayoutEffect(() => () => session.dispose(), [session]);
  return (
    <LessonContext.Provider value={COURSE}>
      <MatchFrame
        game={game}
        session={session}
        newGame={() => navigate(`/play/${territoryMode.id}?ruleset=${RULESET}`)}
        hold={() => session.hold()}
      />
    </LessonContext.Provider>
  );
}
