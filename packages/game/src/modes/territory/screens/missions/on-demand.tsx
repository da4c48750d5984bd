// A mission's parts of the screen, which no other match has to download.
import { onDemand } from "@salient/shell";
import type { VNode } from "preact";
import { hasMission } from "../../missions/mission.ts";
import type { TerritorySession } from "../commander.ts";

export const MissionPanel = onDemand(
  async () => (await import("./mission-panel.tsx")).MissionPanel,
);
export const MissionMarks = onDemand(
  async () => (await import("./mission-marks.tsx")).MissionMarks,
);

const Debrief = onDemand(async () => (await import("./debrief.tsx")).Debrief);

/** A mission's part of the end screen. */
export function debrief(session: TerritorySession): VNode | null {
  const { world } = session.view.peek();
  const hasObjectives = hasMission(world) && world.mission.objectives.length > 0;
  return hasObjectives ? <Debrief session={session} world={world} /> : null;
}
