import type { SetupProps } from "@salient/shell";
import { PictureChoice } from "@salient/shell/board";
import type { VNode } from "preact";
import { levelsInOrder } from "../rules/setup.ts";
import type { CampaignTypes } from "../rules/world.ts";
import { landscapeOf, POSTCARDS } from "./art/landscapes.ts";
import { Classes } from "./classes.tsx";
import { bestScore } from "./scoreboard.tsx";

export function Setup({ tables, setup, onChange }: SetupProps<CampaignTypes>): VNode {
  const levels = levelsInOrder(tables).map((level, index) => ({
    value: index + 1,
    label: `${index + 1}. ${level.name}`,
    frame: POSTCARDS[landscapeOf(level, index + 1)],
  }));
  return (
    <div class="stack">
      <PictureChoice
        label="Start on level"
        value={setup.level ?? 1}
        options={levels}
        onChange={(level) => onChange({ ...setup, level })}
      />
      <p class="muted">
        Your party is drawn at random, and its survivors grow stronger with each level.
        {bestScore.value > 0 && ` Your best score is ${bestScore.value}.`}
      </p>
      <Classes tables={tables} />
    </div>
  );
}
