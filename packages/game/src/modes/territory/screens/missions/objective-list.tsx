import { Icon } from "@salient/shell";
import type { VNode } from "preact";
import type { MissionWorld } from "../../missions/mission.ts";
import type { ShownObjective } from "../../missions/report.ts";
import { progressText } from "./mission-words.ts";
import "./missions.css";

interface ObjectiveListProps {
  readonly world: MissionWorld;
  readonly objectives: readonly ShownObjective[];
}

export function ObjectiveList({ world, objectives }: ObjectiveListProps): VNode {
  return (
    <ul class="mission-objectives">
      {objectives.map((shown) => {
        const { index, status, progress } = shown;
        const { text, optional } = world.mission.objectives[index];
        return (
          <li key={index} data-status={status} data-optional={optional}>
            <span class="mission-tick" role="img" aria-label={status}>
              {status !== "open" && <Icon icon={status === "done" ? "check" : "close"} />}
            </span>
            <span class="mission-text">
              {optional && <span class="eyebrow">Bonus </span>}
              {text}
            </span>
            <span class="figure">{progressText(world, shown)}</span>
            {status === "open" && (progress?.goal ?? 0) > 1 && (
              <progress aria-label={text} value={progress?.value} max={progress?.goal} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
