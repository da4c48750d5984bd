// What a match's journal holds. Read from the start, the entries give the match back exactly.
import type { Json, MatchConfig, PlayerOrder } from "@salient/ecs-core";
import type { Command, Seat } from "@salient/runtime";

export const JOURNAL_VERSION = 1;

/** What a hosted match begins from. */
export interface Opening {
  readonly mode: string;
  readonly config: MatchConfig;
  readonly seats: readonly Seat[];
  readonly mods: readonly string[];
  readonly turnMs: number | null;
  readonly isPaused: boolean;
}

export interface Member {
  readonly name: string | null;
  readonly tokenHash: string;
}

/** What a match's bots have decided for one turn. */
export interface BotPlans {
  readonly orders: readonly PlayerOrder[];
  /** What each seat remembers afterwards. */
  readonly memories: readonly Json[];
}

export type Entry =
  | ({ readonly type: "opened"; readonly version: number } & Opening)
  | ({ readonly type: "joined"; readonly player: number } & Member)
  | { readonly type: "command"; readonly player: number; readonly command: Command }
  | { readonly type: "rematch"; readonly id: string }
  | {
      readonly type: "turn";
      readonly bots: BotPlans;
      readonly dice: readonly number[];
      readonly hash: string;
    };
