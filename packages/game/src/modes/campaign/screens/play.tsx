import { squareLayout } from "@salient/renderer";
import { Button, type Session, SideBadge, TopBar } from "@salient/shell";
import { Board, Prompt, TurnCounter } from "@salient/shell/board";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { legalOrders } from "../describe.ts";
import type { CampaignTypes } from "../rules/world.ts";
import { CELL_SIZE } from "./art/figures.ts";
import { LANDSCAPES, landscapeOf } from "./art/landscapes.ts";
import { Controls } from "./controls.ts";
import { Journey } from "./journey.tsx";
import { LevelUp } from "./level-up.tsx";
import { Roster } from "./roster.tsx";
import { CampaignScene } from "./scene.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { explainOutcome, playerName, rounded } from "./words.ts";
import "./play.css";

const BOARD_MARGIN = 24;

export function Play({ session }: { readonly session: Session<CampaignTypes> }): VNode {
  const controls = useMemo(() => new Controls(session), [session]);
  const { world } = session.view.value;
  const { level } = controls.shown.value;
  const land = world.levels[level - 1];
  const report = controls.report.value;
  const closeReport = (): void => {
    controls.report.value = null;
  };
  return (
    <div class="campaign-play" style={{ "--dusk": LANDSCAPES[landscapeOf(land, level)].dusk }}>
      <TopBar>
        <span class="campaign-level figure">
          <span class="muted">
            Level {level} of {world.levels.length}
          </span>{" "}
          {land.name}
        </span>
      </TopBar>
      <TurnCounter session={session} limit={world.tables.rules.turnLimit} />
      <Board
        session={session}
        layout={squareLayout(world.grid.width, world.grid.height, CELL_SIZE)}
        label="Battlefield. The arrow keys move the cursor, and Enter chooses its cell."
        margin={BOARD_MARGIN}
        start={controls.shown.value.characters[0]?.at}
        createScene={(board) => new CampaignScene(board, controls)}
      />
      <NextStep controls={controls} />
      <div class="campaign-side">
        <Journey levels={world.levels} current={level} />
        <Roster controls={controls} />
        <Scoreboard controls={controls} />
      </div>
      {report && <LevelUp world={world} report={report} onClose={closeReport} />}
    </div>
  );
}

function NextStep({ controls }: { readonly controls: Controls }): VNode {
  const { world, canOrder, isAnimating } = controls.session.view.value;
  if (world.outcome && !isAnimating) return <Prompt side="The end" text={explainOutcome(world)} />;
  const { toMove } = controls.shown.value;
  const side = <SideBadge player={toMove}>{playerName(toMove)}</SideBadge>;
  const { selected } = controls;
  const step = selected
    ? `Attack ${rounded(selected.attack)}, defence ${rounded(selected.defence)}, health ${rounded(selected.health)}. Choose a green cell to move to, or a red one to attack.`
    : "Choose one of your characters.";
  if (!canOrder) return <Prompt side={side} text="On the move…" />;
  if (legalOrders(world, toMove).length > 0) return <Prompt side={side} text={step} />;
  return (
    <Prompt side={side} text="Nobody can move or attack.">
      <Button onClick={() => controls.session.endTurn()}>Pass</Button>
    </Prompt>
  );
}
