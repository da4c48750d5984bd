import { currentTurn } from "@salient/ecs-core";
import { squareLayout } from "@salient/renderer";
import { Button, Checkbox, IconButton, type Session, SideBadge, TopBar } from "@salient/shell";
import { Board, Prompt } from "@salient/shell/board";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { freeSpawns } from "../rules/teams.ts";
import { type FirefightTypes, isMustering, teamsInPlay } from "../rules/world.ts";
import { CELL_SIZE } from "./art/soldiers.ts";
import { YARD_MARGIN } from "./art/yard.ts";
import { Controls } from "./controls.ts";
import { listenToKeys } from "./keys.ts";
import { Loadout } from "./loadout.tsx";
import { FirefightScene } from "./scene.ts";
import { Squad } from "./squad.tsx";
import { explainOutcome, playerName } from "./words.ts";
import "./play.css";

interface PanelProps {
  readonly controls: Controls;
}

export function Play({ session }: { readonly session: Session<FirefightTypes> }): VNode {
  const controls = useMemo(() => new Controls(session), [session]);
  useEffect(() => listenToKeys(controls), [controls]);
  const { world, viewer } = session.view.value;
  // A shared screen has no viewer between people, so there the seats decide.
  const isWatched =
    session.kind === "local"
      ? !session.seats.includes("human")
      : session.kind === "replay" || viewer === null;
  return (
    <div class="firefight-play">
      <Tally controls={controls} />
      <Board
        session={session}
        layout={squareLayout(world.grid.width, world.grid.height, CELL_SIZE)}
        label="Battlefield. The arrow keys move the cursor, and Enter chooses its tile."
        margin={YARD_MARGIN}
        start={controls.squad.at(0)?.at}
        mayStandUpright
        createScene={(board) => new FirefightScene(board, controls)}
      />
      {!isWatched && (
        <div class="firefight-side">
          {isMustering(world) ? <Muster controls={controls} /> : <Squad controls={controls} />}
          <Checkbox
            label="Show the last round's shots"
            value={controls.showsLastShots.value}
            onChange={(isOn) => {
              controls.showsLastShots.value = isOn;
            }}
          />
        </div>
      )}
      {!isWatched && <NextStep controls={controls} />}
    </div>
  );
}

function Tally({ controls: { session, pawns } }: PanelProps): VNode {
  const { world, isAnimating } = session.view.value;
  const round = world.outcome || isAnimating ? world.turnsPlayed : currentTurn(world);
  return (
    <TopBar>
      <span class="firefight-tally figure">
        Round {round} <span class="muted">of {world.tables.rules.roundLimit}</span>
      </span>
      {session.seats.map((_, team) => (
        <span key={team} class="firefight-tally figure">
          <SideBadge player={team}>
            <span class="firefight-team">{playerName(team)}</span>{" "}
            {pawns.value.filter((pawn) => pawn.team === team).length}
          </SideBadge>
        </span>
      ))}
    </TopBar>
  );
}

/** Creates the viewer's team, where the set-up has left it empty. */
function Muster({ controls: { session } }: PanelProps): ComponentChildren {
  const { world, viewer: team, canOrder } = session.view.value;
  const weapons = team !== null && canOrder && world.state.recruits[team];
  if (!weapons) return null;
  return (
    <Loadout
      {...{ tables: world.tables, team, weapons, room: freeSpawns(world, team).length }}
      onChange={(chosen) => session.submit({ order: "team", weapons: chosen })}
    />
  );
}

function NextStep({ controls }: PanelProps): VNode {
  const { viewer, canOrder, pendingOrders } = controls.session.view.value;
  const side = viewer !== null && <SideBadge player={viewer}>{playerName(viewer)}</SideBadge>;
  return (
    <Prompt side={side} text={instruction(controls)}>
      <IconButton
        icon="undo"
        label="Take back"
        shortcut="Z"
        disabled={!canOrder || pendingOrders.length === 0}
        onClick={() => controls.undo()}
      />
      <Button variant="primary" disabled={!canOrder} onClick={() => controls.endRound()}>
        End round
      </Button>
    </Prompt>
  );
}

function instruction(controls: Controls): string {
  const { session, selected, tool, squad } = controls;
  const { world, viewer, canOrder, isAnimating } = session.view.value;
  if (isAnimating) return "Shots first, then moves…";
  if (world.outcome) return explainOutcome(world);
  if (viewer === null) return "You are watching.";
  if (!teamsInPlay(world).includes(viewer)) return "Your team is out. The others fight on.";
  if (!canOrder) return "Waiting for the other teams…";
  if (isMustering(world)) return "Teams are created this round.";
  if (selected && tool === "fire") return "Choose any tile to fire towards.";
  const risky = squad.find((pawn) => controls.oddsOf(pawn)?.risksFriend);
  if (risky) return `Careful: a friend is in your ${risky.weapon.name}'s line of fire.`;
  if (selected) return "Choose a lit tile to move to, or an enemy to fire at.";
  return `${squad.filter(({ plan }) => plan).length} of ${squad.length} pawns will act. Choose one, or end the round.`;
}
