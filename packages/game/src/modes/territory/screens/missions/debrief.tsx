import { useAsync } from "@salient/shell";
import type { VNode } from "preact";
import type { MissionWorld } from "../../missions/mission.ts";
import { objectivesFor } from "../../missions/report.ts";
import type { TerritorySession } from "../commander.ts";
import { ObjectiveList } from "./objective-list.tsx";

interface DebriefProps {
  readonly session: TerritorySession;
  readonly world: MissionWorld;
}

export function Debrief({ session, world }: DebriefProps): VNode {
  const war = useAsync(() => import("../river-war/award.tsx"));
  const objectives = objectivesFor(world, session.view.peek().viewer ?? undefined);
  return (
    <div class="mission-debrief">
      <ObjectiveList world={world} objectives={objectives} />
      {war.status === "ready" && <war.value.Award session={session} world={world} />}
    </div>
  );
}
