import { useSignal } from "@preact/signals";
import { Button, classes } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { blueprintsOf } from "../command/roster.ts";
import type { Hud } from "../hud.ts";
import { BuildPanel } from "./build-panel.tsx";
import { RecruitPanel } from "./recruit-panel.tsx";
import { Standings } from "./standings.tsx";
import "./dock.css";

const TABS = { recruit: "Recruit", build: "Build" } as const;
type Tab = keyof typeof TABS;
/** Where each button that advice points at is. */
const TAB_OF = { recruit: "recruit", repeat: "recruit", expand: "build", army: null } as const;

/** All that gold can buy. A narrow screen shows one half at a time, or neither. */
export function Dock({ hud }: { readonly hud: Hud }): VNode | null {
  const tab = useSignal<Tab | null>("recruit");
  const panel = hud.coach.advice.value?.button?.panel;
  const advised = panel && TAB_OF[panel];
  useEffect(() => {
    // In a match, a hint must not move the cards from under a finger.
    if (advised && hud.coach.lesson.isCourse) tab.value = advised;
  }, [advised]);
  const { session, commander } = hud;
  if (!commander.isPlaying) return <Standings hud={hud} />;
  if (session.clock && !hasUseForGold(hud)) return null;
  return (
    <div class="territory-plate territory-shop" data-tab={tab.value}>
      <div class="territory-tabs">
        {(["recruit", "build"] as const).map((name) => (
          <Button
            key={name}
            class={classes(name === advised && name !== tab.value && "territory-advised")}
            pressed={tab.value === name}
            onClick={() => {
              tab.value = tab.value === name ? null : name;
            }}
          >
            {TABS[name]}
          </Button>
        ))}
      </div>
      <RecruitPanel hud={hud} />
      <BuildPanel hud={hud} />
      {!session.clock && hud.pace?.paused.value !== false && (
        <Button
          class="territory-end-turn"
          variant="primary"
          aria-keyshortcuts="."
          disabled={!session.view.value.canOrder}
          onClick={() => session.endTurn()}
        >
          End turn
        </Button>
      )}
    </div>
  );
}

/** A raiding party, with no base and no way to build one, has none. */
function hasUseForGold({ world, commander }: Hud): boolean {
  const canBuild = blueprintsOf(world, commander.player ?? 0).length > 0;
  return canBuild || world.traits.airStrikes || commander.recruiting.yard !== undefined;
}
