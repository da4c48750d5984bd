// Components of a battlefield. A `type` is a row of the rules' unit or building table.

/** What a unit does until it is told otherwise. */
export const Task = { idle: 0, move: 1, advance: 2, attack: 3, build: 4 } as const;
export type Task = (typeof Task)[keyof typeof Task];

export const Unit = {
  type: Uint8Array,
  task: Uint8Array,
  /** The tile that the task is about. */
  goal: Int32Array,
  /** The building type, if the task is to build. */
  blueprint: Uint8Array,
  /** 1 if more tasks wait in the world's `state.waypoints`. */
  hasWaypoints: Uint8Array,
} as const;

export const Building = {
  type: Uint8Array,
  /** 0 if it stood there from the start. */
  builtInTurn: Int32Array,
  /** Whose units have stood in it for the last `heldTurns` turns. */
  claimant: Int8Array,
  heldTurns: Uint16Array,
} as const;

export const Marching = {
  /** The most points that it gains in a turn, so as to stay with slower units; 0 for no limit. */
  pace: Uint16Array,
  /** 1 if it has a `dugInRange`, and changed tile in the latest turn. */
  isLimbered: Uint8Array,
} as const;

/** Only a match with fog has it. `hasFired` is 1 for a unit that fired in the latest combat. */
export const Ambush = { hasFired: Uint8Array } as const;

/** A tile component: the most that a unit on the tile lost in the latest combat, overkill included. */
export const Wounds = { perUnit: Int32Array } as const;
