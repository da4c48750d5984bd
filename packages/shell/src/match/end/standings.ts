import type { Mode } from "@salient/ecs-core";
import { type Replay, spacedOut, verifyReplay } from "@salient/runtime";

/** One of a mode's standings over a whole match. */
export interface Trend {
  readonly title: string;
  /** For each player, the figure at the start and after every turn. */
  readonly lines: readonly number[][];
}

export function trendsOf(mode: Mode, replay: Replay): Trend[] {
  const turns: ReturnType<Mode["standings"]>[] = [];
  verifyReplay(mode, replay, ({ world }) => turns.push(mode.standings(world)));
  return Object.keys(turns[0]?.[0] ?? {}).map((name) => ({
    title: spacedOut(name),
    lines: turns[0].map((_, player) => turns.map((standings) => standings[player][name])),
  }));
}
