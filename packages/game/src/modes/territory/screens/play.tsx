import { useSignal } from "@preact/signals";
import { messageOf } from "@salient/runtime/kit";
import { Alert, playSound, TopBar, toast } from "@salient/shell";
import type { VNode } from "preact";
import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import { isMission } from "../missions/mission.ts";
import { LessonContext, showsHints } from "./coach/lesson-context.ts";
import type { Feedback, TerritorySession } from "./commander.ts";
import { Hud } from "./hud.ts";
import { BattleMap } from "./map/battle-map.ts";
import { listenToKeyboard } from "./map/keyboard.ts";
import { MissionMarks, MissionPanel } from "./missions/on-demand.tsx";
import { Alerts } from "./panels/alerts.tsx";
import { Banner, Pointer } from "./panels/banner.tsx";
import { Dock } from "./panels/dock.tsx";
import { Inspector } from "./panels/inspector.tsx";
import { Minimap } from "./panels/minimap.tsx";
import { Scoreboard } from "./panels/scoreboard.tsx";
import { SelectionBar } from "./panels/selection-bar.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import "./play.css";

export function Play({ session }: { readonly session: TerritorySession }): VNode {
  const lesson = useContext(LessonContext);
  const hasMission = isMission(session.config.setup);
  const host = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  const map = useSignal<BattleMap | null>(null);
  const fault = useSignal<string | null>(null);
  const hud = useMemo(() => {
    const created = new Hud(session, feedbackOn(map), lesson);
    if (matchMedia("(pointer: coarse)").matches) created.device.value = "touch";
    created.isCoached.value = lesson.isCourse || showsHints.peek();
    return created;
  }, [session]);

  useEffect(() => hud.awaitFirstOrder(), [hud]);
  useEffect(() => {
    if (!host.current) return;
    let isWanted = true;
    const opening = BattleMap.create(host.current, hud);
    const open = (created: BattleMap): void => {
      if (!isWanted || !dock.current) return;
      keepClearOf(dock.current, created);
      created.start();
      listenToKeyboard(hud, created);
      map.value = created;
    };
    opening.then(open).catch((error: unknown) => {
      fault.value = `The map could not be drawn. ${messageOf(error)}`;
    });
    return () => {
      isWanted = false;
      opening.then(({ board }) => board.destroy()).catch(() => {});
    };
  }, [hud]);

  return (
    <div class="territory">
      <TopBar>
        <Scoreboard hud={hud} />
      </TopBar>
      <div class="territory-map" ref={host} />
      {hasMission && map.value && <MissionMarks hud={hud} map={map.value} />}
      {map.value && <Pointer hud={hud} map={map.value} />}
      <div class="territory-panels">
        <div class="territory-banner">
          {fault.value ? <Alert>{fault.value}</Alert> : <Banner hud={hud} />}
          {hasMission && <MissionPanel hud={hud} map={map.value} />}
        </div>
        <Toolbar hud={hud} map={map.value} />
        <Minimap hud={hud} map={map.value} />
        <Alerts hud={hud} />
        <Inspector hud={hud} map={map.value} />
        <SelectionBar hud={hud} />
        <div class="territory-dock" ref={dock}>
          <Dock hud={hud} />
        </div>
      </div>
    </div>
  );
}

function feedbackOn(map: { peek(): BattleMap | null }): Feedback {
  return {
    sound: playSound,
    warn: (text) => toast(text, "error"),
    look: (tile) => map.peek()?.look(tile),
    ordered: (order) => map.peek()?.acknowledge(order),
  };
}

/** Tells the camera how much of the map the dock covers. */
function keepClearOf(dock: HTMLElement, { board }: BattleMap): void {
  const follow = (): void => board.camera.setInsets({ bottom: dock.offsetHeight });
  const observer = new ResizeObserver(follow);
  follow();
  observer.observe(dock);
  board.stage.lifetime.addEventListener("abort", () => observer.disconnect());
}
