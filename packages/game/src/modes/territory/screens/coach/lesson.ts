import type { Battlefield, BattleOrder, Tile } from "@salient/ecs-core";
import type { Commander } from "../commander.ts";
import type { Device } from "../device.ts";

/** What a step can see of the player. */
export interface Pupil {
  readonly world: Battlefield;
  readonly commander: Commander;
  readonly device: Device;
  /** The kinds of order given so far. */
  readonly given: ReadonlySet<BattleOrder["order"]>;
}

export interface Advice {
  readonly text: string;
  /** A tile to point at. */
  readonly tile?: Tile;
  /** A button to point at, and the row of its table. */
  readonly button?: {
    readonly panel: "recruit" | "repeat" | "expand" | "army";
    readonly row?: number;
  };
}

/** Gives its advice until it is no longer needed, and then `null`. */
export type Step = (pupil: Pupil) => Advice | null;

export interface Lesson {
  readonly steps: readonly Step[];
  /** Once the steps are over, it speaks up whenever it has something to say. */
  readonly reminder?: Step;
  /** A course shows its progress, and cannot be switched off as hints can. */
  readonly isCourse: boolean;
}

/** How to say each gesture, as the start of a sentence. */
export const GESTURES: Readonly<Record<Device, { pick: string; command: string; ask: string }>> = {
  mouse: { pick: "Click", command: "Right-click", ask: "Point at" },
  touch: { pick: "Tap", command: "Tap", ask: "Press and hold" },
  keyboard: {
    pick: "Press Enter on",
    command: "Use the arrows, and press Enter on",
    ask: "Move the cursor to",
  },
};
