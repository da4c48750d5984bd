import { currentTurn } from "@salient/ecs-core";
import type { VNode } from "preact";
import { type Session, TopBar } from "../../../app/index.ts";

/** How near the turn limit must be to get a mention. */
const WARNING_TURNS = 50;

/** Puts the turn's number in the top bar. */
export function TurnCounter(props: { readonly session: Session; readonly limit: number }): VNode {
  const { world } = props.session.view.value;
  const turn = world.outcome ? world.turnsPlayed : currentTurn(world);
  return (
    <TopBar>
      <span class="figure">
        Turn {turn}
        {props.limit - turn < WARNING_TURNS && <span class="muted"> of {props.limit}</span>}
      </span>
    </TopBar>
  );
}
