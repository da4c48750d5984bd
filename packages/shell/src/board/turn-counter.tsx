import { currentTurn } from "@salient/ecs-core";
import type { ComponentChildren, VNode } from "preact";
import { type Session, TopBar } from "../index.ts";

/** How near the turn limit must be to get a mention. */
const WARNING_TURNS = 50;

interface TurnCounterProps {
  readonly session: Session;
  readonly limit: number;
  readonly children?: ComponentChildren;
}

/** Puts the turn's number in the top bar, and its children beside that. */
export function TurnCounter(props: TurnCounterProps): VNode {
  const { world, isAnimating } = props.session.view.value;
  const turn = world.outcome || isAnimating ? world.turnsPlayed : currentTurn(world);
  return (
    <TopBar>
      <span class="figure">
        Turn {turn}
        {props.limit - turn < WARNING_TURNS && <span class="muted"> of {props.limit}</span>}
      </span>
      {props.children}
    </TopBar>
  );
}
