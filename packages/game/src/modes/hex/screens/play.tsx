import { hexLayout } from "@salient/renderer";
import { Button, IconButton, type Session, SideBadge } from "@salient/shell";
import { Board, Prompt, TurnCounter } from "@salient/shell/board";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { HexTypes } from "../rules/world.ts";
import { CELL_SIZE } from "./art/field.ts";
import { Controls } from "./controls.ts";
import { enemiesBeside } from "./plan.ts";
import { Roster } from "./roster.tsx";
import { HexScene } from "./scene.ts";
import { LIVERIES } from "./sides.ts";
import "./play.css";

const BOARD_MARGIN = 28;

export function Play({ session }: { readonly session: Session<HexTypes> }): VNode {
  const controls = useMemo(() => new Controls(session), [session]);
  const { world } = session.view.value;
  return (
    <div class="hex-play">
      <TurnCounter session={session} limit={world.tables.rules.turnLimit} />
      <Roster controls={controls} player={0} />
      <Board
        session={session}
        layout={hexLayout(world.grid.width, world.grid.height, CELL_SIZE)}
        label="Battlefield. The arrow keys move the cursor, and Enter chooses its cell."
        margin={BOARD_MARGIN}
        start={[0, 0]}
        mayStandUpright
        createScene={(board) => new HexScene(board, controls)}
      />
      <Roster controls={controls} player={1} />
      <NextStep controls={controls} />
    </div>
  );
}

function NextStep({ controls }: { readonly controls: Controls }): VNode {
  const { world, isAnimating } = controls.session.view.value;
  if (!isAnimating && world.outcome?.winner === null) {
    return <Prompt side="A draw" text="Both armies still stand." />;
  }
  const player =
    (!isAnimating && world.outcome ? world.outcome.winner : null) ?? controls.shown.value.toMove;
  const { name, colour } = LIVERIES[player];
  const side = (
    <SideBadge player={player} colour={colour}>
      {name}
    </SideBadge>
  );
  const plan = controls.plan.value;
  const hasTarget = plan?.to !== undefined && enemiesBeside(world, player, plan.to).length > 0;
  const isDone = plan?.to !== undefined && !hasTarget;
  return (
    <Prompt side={side} text={instruction(controls, hasTarget)}>
      <IconButton
        icon="undo"
        label="Take back"
        shortcut="Esc"
        disabled={!plan}
        onClick={() => controls.back()}
      />
      <Button
        variant={isDone ? "primary" : "plain"}
        disabled={!plan?.to}
        onClick={() => controls.finish()}
      >
        {hasTarget ? "No attack" : "End turn"}
      </Button>
    </Prompt>
  );
}

function instruction({ session, plan }: Controls, hasTarget: boolean): string {
  const { world, canOrder, isAnimating } = session.view.value;
  if (world.outcome && !isAnimating) return "holds the field.";
  if (!canOrder) return "is on the move…";
  if (!plan.value) return "Choose a unit.";
  if (!plan.value.to) return "Choose where it goes, or its own cell to stay.";
  return hasTarget
    ? "Choose an enemy to attack. Any other cell ends the turn."
    : "No enemy is beside it. Any cell ends the turn.";
}
