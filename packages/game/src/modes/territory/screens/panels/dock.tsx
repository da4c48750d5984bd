import { useSignal } from "@preact/signals";
import { currentTurn } from "@salient/ecs-core";
import { Button, classes } from "@salient/shell";
import type { VNode } from "preact";
import { planePortrait } from "../../board/index.ts";
import type { Hud } from "../hud.ts";
import { BUILD_KEYS, blueprints, SHORTCUTS } from "../shortcuts.ts";
import { counted } from "../words.ts";
import { Card } from "./card.tsx";
import { buildingStats, Portrait, Stats } from "./parts.tsx";
import { RecruitPanel } from "./recruit-panel.tsx";
import { Standings } from "./standings.tsx";
import "./dock.css";

const TABS = { recruit: "Recruit", build: "Build" } as const;
type Tab = keyof typeof TABS;

/** All that gold can buy. A narrow screen shows one half at a time, or neither. */
export function Dock({ hud }: { readonly hud: Hud }): VNode {
  const tab = useSignal<Tab | null>("recruit");
  const panel = hud.coach.advice.value?.button?.panel;
  const advised = panel === "strike" ? "build" : panel;
  const { session, commander } = hud;
  if (!commander.isPlaying) return <Standings hud={hud} />;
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
      <section class="territory-build" aria-label="Build">
        <header>
          <h2 class="eyebrow">Build</h2>
        </header>
        <div class="territory-cards">
          {blueprints(hud.world.rules).map((row, place) => (
            <BuildCard key={row} hud={hud} row={row} shortcut={BUILD_KEYS[place]} />
          ))}
          <StrikeCard hud={hud} />
        </div>
      </section>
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

function BuildCard(props: {
  readonly hud: Hud;
  readonly row: number;
  readonly shortcut?: string;
}): VNode {
  const { hud, row, shortcut } = props;
  const { commander, world, session, coach } = hud;
  const type = world.rules.buildings[row];
  const tool = { kind: "build", type: row } as const;
  const advised = coach.advice.value?.button;
  const facts = [
    `Holds ${counted(type.capacity, "unit")}.`,
    type.territoryRadius > 0 && `Claims land within ${counted(type.territoryRadius, "tile")}.`,
    type.spacing > 1 && `Must be ${type.spacing} tiles from any building with income.`,
    type.recruits && "Recruits units.",
    type.limit !== null && `At most ${type.limit}.`,
  ];
  return (
    <Card
      name={type.name}
      verb="Build"
      cost={type.cost ?? 0}
      gold={commander.gold}
      shortcut={shortcut}
      picture={<Portrait tables={session.config.tables} of={type} side={commander.player} />}
      pressed={commander.holds(tool)}
      isAdvised={advised?.panel === "build" && advised.row === row}
      onClick={() => commander.toggleTool(tool)}
    >
      <Stats stats={buildingStats(type)} />
      {facts.filter(Boolean).join(" ")}
    </Card>
  );
}

function StrikeCard({ hud }: { readonly hud: Hud }): VNode {
  const { commander, world, coach } = hud;
  const { strikeCost, strikeCooldown, buildings, hq } = world.rules;
  const side = commander.player ?? 0;
  const wait = world.state.players[side].nextStrikeTurn - currentTurn(world);
  const { label, key, help, run } = SHORTCUTS.strike;
  return (
    <Card
      name={label}
      cost={strikeCost}
      gold={commander.gold}
      shortcut={key}
      picture={<img class="territory-portrait" src={planePortrait(side)} alt="" />}
      pressed={commander.holds({ kind: "strike" })}
      isAdvised={coach.advice.value?.button?.panel === "strike"}
      wait={wait > 0 ? counted(wait, "turn") : undefined}
      onClick={() => run(hud)}
    >
      {help} Any {buildings[hq].name} is immune. The next can fly {counted(strikeCooldown, "turn")}{" "}
      later.
    </Card>
  );
}
