import { useAsync } from "@salient/shell";
import type { VNode } from "preact";
import { hasMission, type MissionWorld } from "../../missions/mission.ts";
import { objectivesFor } from "../../missions/report.ts";
import type { TerritorySession } from "../commander.ts";
import { ObjectiveList } from "./objective-list.tsx";

/** A mission's part of the end screen. */
export function debrief(session: TerritorySession): VNode | null {
  const { world } = session.view.peek();
  const hasObjectives = hasMission(world) && world.mission.objectives.length > 0;
  return hasObjectives ? <Debrief session={session} world={world} /> : null;
}

interface DebriefProps {
  readonly session: TerritorySession;
  readonly world: MissionWorld;
}

function Debrief({ session, world }: DebriefProps): VNode {
  const war = useAsync(() => import("../river-war/award.tsx"));
  const objectives = objectivesFor(world, session.view.peek().viewer ?? undefined);
  return (
    <div class="mission-debrief">
      <ObjectiveList world={world} objectives={objectives} />
      {war.status === "ready" && <war.value.Award session={session} world={world} />}
    </div>
  );
}
