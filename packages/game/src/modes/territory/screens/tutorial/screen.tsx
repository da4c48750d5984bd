import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Await } from "../../../../app/await.tsx";
import { type Game, loadGame } from "../../../../app/catalogue.ts";
import { MatchFrame } from "../../../../app/match/match-frame.tsx";
import { report } from "../../../../app/report.ts";
import { navigate } from "../../../../app/router.ts";
import { territoryMode } from "../../mode.ts";
import { LessonContext } from "../coach/lesson-context.ts";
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
        newGame={() => navigate(`/play/${territoryMode.id}`)}
        hold={() => session.hold()}
      />
    </LessonContext.Provider>
  );
}
