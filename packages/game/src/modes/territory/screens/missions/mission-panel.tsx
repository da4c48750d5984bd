import { Icon, IconButton, playSound } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasMission, type MissionWorld } from "../../missions/mission.ts";
import { cuesFor, objectivesFor } from "../../missions/report.ts";
import type { Hud } from "../hud.ts";
import type { BattleMap } from "../map/battle-map.ts";
import { Briefing, Message } from "./briefing.tsx";
import { ObjectiveList } from "./objective-list.tsx";

/** A message stays over the map for so many turns. The briefing keeps it after that. */
const MESSAGE_TURNS = 6;
/** As in missions.css: with less room, the panel begins folded. */
const ROOMY = "(width >= 79rem)";

/** A mission's objectives, messages and briefing. In any other match it is nothing. */
export function MissionPanel({ hud, map }: Omit<PanelProps, "world">): VNode | null {
  return hasMission(hud.world) ? <Panel hud={hud} map={map} world={hud.world} /> : null;
}

export interface PanelProps {
  readonly hud: Hud;
  readonly map: BattleMap | null;
  readonly world: MissionWorld;
}

function Panel({ hud, map, world }: PanelProps): VNode {
  const { session } = hud;
  // The world is the same object from turn to turn, so it is this read that keeps the panel fresh.
  const viewer = session.view.value.viewer ?? undefined;
  const { title = "Objectives", briefing } = world.mission;
  const turn = world.turnsPlayed;
  const [isBriefed, setBriefed] = useState(
    briefing.length === 0 || turn > 0 || session.kind === "replay",
  );
  const [isUnfolded, setUnfolded] = useState(() => matchMedia(ROOMY).matches);
  const [dismissed, dismiss] = useState<number>();
  const objectives = objectivesFor(world, viewer);
  const next = objectives.filter(({ status }) => status === "open").slice(0, 1);
  const cues = cuesFor(world, viewer);
  const latest = cues.findLast(({ text }) => text)?.turn ?? -Infinity;
  const isFresh = latest !== dismissed && turn - latest < MESSAGE_TURNS;

  // The usual hints would send the player after towns and towers that the mission may not want.
  useLayoutEffect(() => {
    if (world.mission.objectives.length > 0) hud.isCoached.value = false;
  }, [hud]);
  const shownTurn = useRef(turn);
  useEffect(() => {
    const fresh = cues.filter((cue) => cue.turn > shownTurn.current && cue.turn === turn);
    shownTurn.current = turn;
    const at = fresh.findLast((cue) => cue.at)?.at;
    if (at) {
      map?.viewpoint.reveal(at);
      map?.board.ping(at, "advance");
    }
    if (fresh.some(({ text }) => text)) playSound("alert");
  }, [turn]);

  return (
    <div class="mission-panel">
      {(objectives.length > 0 || briefing.length > 0) && (
        <section class="territory-plate" aria-label="Objectives">
          <header>
            <button
              type="button"
              aria-expanded={isUnfolded}
              onClick={() => setUnfolded(!isUnfolded)}
            >
              <Icon icon={isUnfolded ? "up" : "down"} />
              <span>{title}</span>
            </button>
            <IconButton
              icon="help"
              label="Briefing"
              size="small"
              variant="ghost"
              onClick={() => setBriefed(false)}
            />
          </header>
          <ObjectiveList world={world} objectives={isUnfolded ? objectives : next} />
        </section>
      )}
      <div role="log" aria-label="Messages">
        {isFresh && (
          <div class="territory-plate mission-message" key={latest}>
            <div>
              {cues.map(
                (cue, index) =>
                  cue.text && cue.turn === latest && <Message key={index} cue={cue} />,
              )}
            </div>
            <IconButton
              icon="close"
              label="Dismiss"
              size="small"
              variant="ghost"
              onClick={() => dismiss(latest)}
            />
          </div>
        )}
      </div>
      {!isBriefed && <Briefing {...{ session, world, viewer }} onClose={() => setBriefed(true)} />}
    </div>
  );
}
