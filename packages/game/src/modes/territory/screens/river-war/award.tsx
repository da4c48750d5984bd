import { hasWon } from "@salient/ecs-core";
import { Button, navigate } from "@salient/shell";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MissionWorld } from "../../missions/mission.ts";
import { CHAPTERS, chapterOf } from "../../river-war/chapters.ts";
import { bestOfBoth, resultOf } from "../../river-war/progress.ts";
import type { TerritorySession } from "../commander.ts";
import { PAGE, play, progress } from "./campaign.ts";
import { MedalIcon } from "./medal.tsx";

interface AwardProps {
  readonly session: TerritorySession;
  readonly world: MissionWorld;
}

/** At the end of a mission of the River War: keeps and shows the medal, and leads on. */
export function Award({ session, world }: AwardProps): VNode | null {
  const chapter = session.kind === "local" ? chapterOf(session.config, session.seats) : undefined;
  const result = chapter && hasWon(session.mode, world, 0) ? resultOf(world) : undefined;
  useLayoutEffect(() => {
    if (chapter && result) progress.value = bestOfBoth(progress.peek(), { [chapter.id]: result });
  }, [session]);
  if (!chapter) return null;
  const next = result && CHAPTERS.at(CHAPTERS.indexOf(chapter) + 1);
  return (
    <div class="war-award">
      {result && <MedalIcon kind={result.medal} />}
      <div class="stack">
        {result && <strong class="figure">A {result.medal} medal</strong>}
        {result && !next && <p>The river is free, and the war is over.</p>}
        <div class="row">
          <Button onClick={() => navigate(PAGE)}>All missions</Button>
          {next && (
            <Button variant="primary" icon="forward" onClick={() => play(next)}>
              Next mission
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
