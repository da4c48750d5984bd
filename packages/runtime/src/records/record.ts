import type {
  Json,
  MatchConfig,
  ModeTypes,
  PlayerOrder,
  SnapshotJson,
  Turn,
} from "@salient/ecs-core";
import type { Seat } from "../seat.ts";

/** A match from its start. It carries its own rules, so no later mod can change it. */
export interface Replay<Types extends ModeTypes = ModeTypes> {
  readonly mode: string;
  readonly config: MatchConfig<Types>;
  readonly seats: readonly Seat[];
  readonly turns: readonly Turn<Types>[];
  /** `hashes[n]` is the world's hash after `n` turns, so there is one more than there are turns. */
  readonly hashes: readonly string[];
}

/** A match in progress: its replay so far, and all that it needs to go on exactly as it would have. */
export interface Save<Types extends ModeTypes = ModeTypes> extends Replay<Types> {
  readonly snapshot: SnapshotJson;
  /** Orders given for the coming turn. */
  readonly pending: readonly PlayerOrder<Types>[];
  /** The people who have finished with the coming turn. */
  readonly ready: readonly number[];
  /** What each seat's bot remembers; `null` for a person. */
  readonly memories: readonly Json[];
  /** A scenario's orders, from its first turn on. */
  readonly script: readonly Turn<Types>[];
  /** The mods that a scenario or a link brought. They are in the tables already; a restart needs them. */
  readonly ownMods?: readonly { readonly name: string; readonly content: string }[];
}
