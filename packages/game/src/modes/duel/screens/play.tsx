import { squareLayout } from "@salient/renderer";
import { counted, opponentOf } from "@salient/runtime/kit";
import { type Session, SideBadge } from "@salient/shell";
import { Board, listenToShortcuts, Prompt, TurnCounter } from "@salient/shell/board";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { startCell } from "../rules/opening.ts";
import { canHit, isRandom } from "../rules/skills.ts";
import {
  activePlayer,
  creatureOf,
  creatureRow,
  type DuelTypes,
  type DuelWorld,
  isCharged,
  isPicking,
} from "../rules/world.ts";
import { CELL_SIZE } from "./art/arena.ts";
import { Controls } from "./controls.ts";
import { Picker } from "./picker.tsx";
import { DuelScene } from "./scene.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { playerName } from "./words.ts";
import "./play.css";

const BOARD_MARGIN = 46;

export function Play({ session }: { readonly session: Session<DuelTypes> }): VNode {
  const controls = useMemo(() => new Controls(session), [session]);
  const { world, canOrder, viewer } = session.view.value;
  const { grid, setup, tables } = world;
  const mustPick = canOrder && isPicking(world);
  const arena = useRef<HTMLDivElement>(null);
  const hasPicked = useRef(false);
  useEffect(
    () => listenToShortcuts((key) => key === "s" && controls.submit({ order: "skill" })),
    [controls],
  );
  useEffect(() => {
    // The picker took the focus with it.
    if (hasPicked.current && !mustPick) arena.current?.querySelector("canvas")?.focus();
    hasPicked.current = mustPick;
  }, [mustPick]);
  return (
    <div class="duel-play">
      <TurnCounter session={session} limit={tables.rules.turnLimit}>
        {world.itemIds.length > 0 && (
          <span class="figure muted">
            Next item in {counted(controls.shown.value.turnsUntilItem, "turn")}
          </span>
        )}
      </TurnCounter>
      <div ref={arena} class="duel-arena" inert={mustPick}>
        <Scoreboard controls={controls} />
        <Board
          session={session}
          layout={squareLayout(grid.width, grid.height, CELL_SIZE)}
          label="Arena. The arrow keys move the cursor, and Enter chooses its cell."
          margin={BOARD_MARGIN}
          start={startCell(grid, setup, viewer ?? 0)}
          mayStandUpright
          createScene={(board) => new DuelScene(board, controls)}
        />
        <NextStep controls={controls} />
      </div>
      {mustPick && <Picker controls={controls} player={activePlayer(world)} />}
    </div>
  );
}

function NextStep({ controls }: { readonly controls: Controls }): VNode {
  const { world, canOrder, isAnimating } = controls.session.view.value;
  const outcome = isAnimating ? null : world.outcome;
  const player = outcome?.winner ?? controls.shown.value.toMove;
  const side = <SideBadge player={player}>{playerName(player)}</SideBadge>;
  if (outcome?.winner === null) return <Prompt side="A draw" text="Both creatures still stand." />;
  if (outcome) return <Prompt side={side} text="wins." />;
  if (isPicking(world)) return <Prompt side={side} text="is picking a creature…" />;
  const text = canOrder ? advice(world, controls.isSelected.value) : "is on the move…";
  return <Prompt side={side} text={text} />;
}

function advice(world: DuelWorld, isSelected: boolean): string {
  const { tile } = world.components.Position;
  const self = creatureOf(world, activePlayer(world));
  const enemy = creatureOf(world, opponentOf(activePlayer(world)));
  const { skill } = creatureRow(world, self);
  if (canHit(world, self, tile[enemy])) return `The enemy is in reach: cast ${skill.name}!`;
  const move = isSelected ? "Choose a red cell to move there." : "Choose your creature to move it.";
  if (canHit(world, enemy, tile[self])) return `${move} The enemy can hit every shaded cell!`;
  return isCharged(world, self) && isRandom(skill) ? `${move} Or cast ${skill.name}.` : move;
}
