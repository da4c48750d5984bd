import { Board } from "@salient/game/board";
import { playerToMove } from "@salient/game/kit";
import {
  type ModeScreens,
  NumberField,
  type Session,
  SideBadge,
  sideStyle,
  TopBar,
} from "@salient/game/shell";
import { squareLayout } from "@salient/renderer";
import type { VNode } from "preact";
import type { Types } from "./rules.ts";
import { CELL_SIZE, createScene } from "./scene.ts";
import { MAX_SIZE, MIN_SIZE } from "./schema.ts";

const playerName = (player: number): string => sideStyle(player).name;

export const screens: ModeScreens<Types> = {
  Setup: ({ setup, onChange }) => (
    <NumberField
      label="Size of the lake"
      value={setup.size}
      min={MIN_SIZE}
      max={MAX_SIZE}
      onChange={(size) => onChange({ size })}
    />
  ),
  Play,
  HowToPlay: ({ tables }) => (
    <p>
      Glide up to {tables.stride} steps over whole ice. The tile that you leave breaks. Whoever
      cannot move loses.
    </p>
  ),
  playerName,
  explainOutcome: ({ outcome }) =>
    outcome?.reason === "trapped" ? "A skater had nowhere to go." : "A skater stood still.",
};

function Play({ session }: { readonly session: Session<Types> }): VNode {
  const { world } = session.view.value;
  const mover = playerToMove(world);
  return (
    <div style="position: absolute; inset: 0; display: flex">
      <TopBar>
        {!world.outcome && <SideBadge player={mover}>{playerName(mover)} to glide</SideBadge>}
      </TopBar>
      <Board
        session={session}
        layout={squareLayout(world.grid.width, world.grid.height, CELL_SIZE)}
        label="The lake. The arrow keys move the cursor, and Enter glides to it."
        createScene={(board) => createScene(board, session)}
      />
    </div>
  );
}
