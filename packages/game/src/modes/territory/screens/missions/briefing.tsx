import { Button, Dialog } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { MissionWorld } from "../../missions/mission.ts";
import { type Cue, cuesFor, objectivesFor } from "../../missions/report.ts";
import type { TerritorySession } from "../commander.ts";
import { ObjectiveList } from "./objective-list.tsx";

interface BriefingProps {
  readonly session: TerritorySession;
  readonly world: MissionWorld;
  readonly viewer?: number;
  onClose(): void;
}

/** The story, the objectives and all that has been said so far. */
export function Briefing({ session, world, viewer, onClose }: BriefingProps): VNode {
  const { title = "Briefing", briefing } = world.mission;
  const said = cuesFor(world, viewer).filter(({ text }) => text);
  useEffect(() => pauseWhileRead(session), [session]);
  const close = (
    <Button variant="primary" icon="play" autofocus onClick={onClose}>
      {world.turnsPlayed === 0 ? "Begin" : "Back to the map"}
    </Button>
  );
  return (
    <Dialog title={title} class="mission-briefing" actions={close} onClose={onClose}>
      <div class="stack">
        {briefing.map((paragraph, index) => (
          <p key={index}>{paragraph}</p>
        ))}
        <ObjectiveList world={world} objectives={objectivesFor(world, viewer)} />
        {said.length > 0 && <h3 class="eyebrow">Messages</h3>}
        {said.map((cue, index) => (
          <Message key={index} cue={{ ...cue, speaker: cue.speaker ?? `Turn ${cue.turn}` }} />
        ))}
      </div>
    </Dialog>
  );
}

export function Message({ cue }: { readonly cue: Cue }): VNode {
  return (
    <p>
      {cue.speaker && <span class="eyebrow">{cue.speaker} </span>}
      {cue.text}
    </p>
  );
}

/** A new match is left alone, since its clock waits for the first order anyway. */
function pauseWhileRead({ clock, view }: TerritorySession): (() => void) | undefined {
  if (!clock || clock.paused.peek() || view.peek().world.turnsPlayed === 0) return undefined;
  clock.setPaused(true);
  return () => clock.setPaused(false);
}
