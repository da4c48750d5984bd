import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import type { CampaignWorld } from "../rules/world.ts";
import { landscapeOf, POSTCARDS } from "./art/landscapes.ts";

/** The levels in a row, with those still to come in the dark. */
export function Journey(props: {
  readonly levels: CampaignWorld["levels"];
  readonly current: number;
}): VNode {
  return (
    <ol class="campaign-journey figure" aria-label="Levels">
      {props.levels.map((level, index) => (
        <li key={level.id} aria-current={index + 1 === props.current}>
          <Picture class="campaign-postcard" frame={POSTCARDS[landscapeOf(level, index + 1)]} />
          {level.name}
        </li>
      ))}
    </ol>
  );
}
