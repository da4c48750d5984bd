import { hashWorld, restoreSnapshot, takeSnapshot } from "@salient/ecs-core";
import type { Suite } from "../bench.ts";
import { type Figure, meansOf, ratio } from "../figure.ts";
import { BIG_BATTLE, marchingBattle } from "../marching/scene.ts";
import { secondsOf, time } from "../measure.ts";
import { playTurns } from "../scenes.ts";

/** By then, units die and are recruited in every turn. */
const TURNS_BEFORE = 10;
const WARM_UP_ROUNDS = 200;
const ROUNDS = 300;

/** As a search does it: play a turn, then go back, so that each restore has real changes to undo. */
export const snapshotSuite: Suite = {
  name: "snapshots of the marching battle",
  run({ tables }): Figure[] {
    const world = marchingBattle(tables, BIG_BATTLE);
    playTurns(world, TURNS_BEFORE);
    const snapshot = takeSnapshot(world);
    const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => [
      secondsOf(() => playTurns(world, 1)),
      secondsOf(() => restoreSnapshot(world, snapshot)),
    ]).slice(WARM_UP_ROUNDS);
    const [turn, restore] = meansOf(["turn", "restore"], rounds);
    return [
      time("snapshot", () => takeSnapshot(world)),
      time("hash", () => hashWorld(world)),
      restore,
      turn,
      ratio("restore against a turn", restore, turn, { atMost: 1 }),
    ];
  },
};
