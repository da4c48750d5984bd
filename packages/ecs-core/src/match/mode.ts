import type { ZodType } from "zod";
import type { Problem } from "../input-error.ts";
import type { Json, JsonObject } from "../json.ts";
import type { Random } from "../world/random.ts";
import type { SnapshotJson } from "../world/snapshot-json.ts";
import type { World } from "../world/world.ts";

/** The types that one game fills in. */
export interface ModeTypes {
  /** The validated figures. */
  readonly tables: JsonObject;
  /** What differs from match to match: the map, the armies, the number of players. */
  readonly setup: JsonObject;
  readonly order: Order;
  readonly world: World;
}

/** Plain JSON, and the only way to change a match. */
export type Order = { readonly order: string } & JsonObject;

export type EventOf<Types extends ModeTypes> = NonNullable<Types["world"]["events"]>[number];

export interface Refusal {
  /** For programs, such as `not-enough-gold`. */
  readonly code: string;
  /** A sentence for the player. */
  readonly reason: string;
}

/** All that a match starts from. Equal configurations and equal orders give equal matches. */
export interface MatchConfig<Types extends ModeTypes = ModeTypes> {
  readonly tables: Types["tables"];
  readonly setup: Types["setup"];
  readonly seed: number;
}

/** One step of a turn. Typed as a method, so that any mode is assignable to plain `Mode`. */
export type System<Of extends World> = { run(world: Of): void }["run"];

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface BotTurn<Types extends ModeTypes> {
  readonly mode: Mode<Types>;
  /** The player's view, in a copy that the bot may play forward and restore. It has its own dice. */
  readonly world: Types["world"];
  readonly player: number;
  /** What the bot returned last turn; `null` at first. */
  readonly memory: Json;
  readonly random: Random;
}

export interface BotDecision<Types extends ModeTypes = ModeTypes> {
  readonly orders: readonly Types["order"][];
  readonly memory: Json;
}

export interface Bot<Types extends ModeTypes> {
  decide(turn: BotTurn<Types>): BotDecision<Types>;
}

/** A level that a game offers beside the three that all games have. */
export interface ExtraLevel<Types extends ModeTypes> {
  readonly level: string;
  /** The level just below it. */
  readonly above: BotLevel;
  readonly bot: Bot<Types>;
}

/** A built-in mod, which applies before all others. */
export interface Ruleset {
  readonly name: string;
  /** A sentence for the player who chooses. */
  readonly description: string;
  /** A merge patch over the default tables. */
  readonly patch: JsonObject;
}

/** One line of the balance lab's accounts: what a row of the tables cost, or did. */
export interface LedgerEntry {
  readonly table: string;
  readonly row: string;
  readonly spent: number;
  readonly damage: number;
  /** How many of its pieces died. */
  readonly lost?: number;
}

export interface Army {
  readonly type: string;
  readonly count: number;
}

/** Pitched battles for the balance lab, in a game whose units have a price. */
export interface Arena<Types extends ModeTypes> {
  /** What each type of unit costs. */
  prices(tables: Types["tables"]): ReadonlyMap<string, number>;
  /** Has two armies fight it out. Returns the share of its hit points that each has left. */
  fight(
    mode: Mode<Types>,
    tables: Types["tables"],
    armies: readonly [Army, Army],
  ): readonly number[];
}

/** A game. Saves, replays, mods, bot matches and the server are written against this alone. */
export interface Mode<Types extends ModeTypes = ModeTypes> {
  readonly id: string;
  readonly name: string;
  /** An alternating turn is one order of the one active player, or a pass. */
  readonly turns: "simultaneous" | "alternating";
  /** What mods patch. */
  readonly defaultTables: JsonObject;
  /** By id. The first has an empty patch, and is the rule set of whatever names none. */
  readonly rulesets?: Readonly<Record<string, Ruleset>>;
  readonly schemas: {
    readonly tables: ZodType<Types["tables"]>;
    /** A strict object that accepts `{}`, which stands for the usual opening. */
    readonly setup: ZodType<Types["setup"]>;
    /** Checks an order's form alone. Whether it is allowed is for `applyOrder` to say. */
    readonly order: ZodType<Types["order"]>;
  };
  /** What is allowed in valid tables, but is probably a mistake. */
  warnings?(tables: Types["tables"]): readonly Problem[];
  /** Throws an `InputError`, with paths into the set-up, if the position is impossible. */
  createWorld(config: MatchConfig<Types>): Types["world"];
  /** How many tiles `createWorld` would generate, in a game where that can take long. */
  generatedTiles?(config: MatchConfig<Types>): number;
  /**
   * Throws an `InputError` if the rules could not go on from a saved position, as when a piece is off
   * the map. Its columns are known to fit `start`, which is a world of the same match.
   */
  checkPosition?(start: Types["world"], position: SnapshotJson): void;
  /** The players who may give orders this turn. */
  activePlayers(world: Types["world"]): readonly number[];
  /**
   * Takes an order, or refuses it and changes nothing. It rolls no dice, and its answer does not
   * depend on the other players' orders of this turn, so it can be previewed and taken back.
   */
  applyOrder(world: Types["world"], player: number, order: Types["order"]): Refusal | null;
  /** The rest of the turn, in order. One of them sets `world.outcome`. */
  readonly systems: readonly System<Types["world"]>[];
  /** Takes a player who has resigned out of a match that the others play on. */
  withdraw?(world: Types["world"], player: number): void;
  /** The first player of the player's team, who stands for it as a winner. Without it, each plays alone. */
  teamOf?(world: Types["world"], player: number): number;
  /**
   * Turns a copy of the world into the view of a player, or of `NOBODY`, by taking out what they
   * may not know. An order gets the same answer in the player's view as in the whole world.
   */
  conceal?(world: Types["world"], player: number): void;
  /** Its twin: what they witnessed of the turn that has just led to `world`, which is the whole one. */
  concealEvents?(
    world: Types["world"],
    events: readonly EventOf<Types>[],
    player: number,
  ): readonly EventOf<Types>[];
  /** Whether, for now, players may be shown nothing but views: not the turns, nor a hash of the world. */
  hasFog?(world: Types["world"]): boolean;
  /** The position as JSON. A `viewer` also gets what they need to give orders. */
  describe(world: Types["world"], viewer?: number): JsonObject;
  /** A few named figures for each player, to chart over time. */
  standings(world: Types["world"]): readonly Readonly<Record<string, number>>[];
  /** Books one turn's events for the balance lab. */
  ledger?(world: Types["world"], events: readonly EventOf<Types>[]): readonly LedgerEntry[];
  readonly arena?: Arena<Types>;
  /** The usual opening for another number of players, if the game has one. */
  setupFor?(players: number): Types["setup"] | undefined;
  readonly bots: Readonly<Record<BotLevel, Bot<Types>> & Record<string, Bot<Types>>>;
  readonly extraLevels?: readonly ExtraLevel<Types>[];
}

/** Every bot that the mode offers, by level, from the weakest up. */
export function botsOf<Types extends ModeTypes>(
  mode: Pick<Mode<Types>, "bots" | "extraLevels">,
): ReadonlyMap<string, Bot<Types>> {
  const bots = new Map<string, Bot<Types>>();
  for (const level of BOT_LEVELS) {
    bots.set(level, mode.bots[level]);
    for (const extra of mode.extraLevels ?? []) {
      if (extra.above === level) bots.set(extra.level, extra.bot);
    }
  }
  return bots;
}

/** Whether the match is over, and the player or their team has won it. */
export function hasWon<Types extends ModeTypes>(
  mode: Mode<Types>,
  world: Types["world"],
  player: number,
): boolean {
  return world.outcome?.winner === (mode.teamOf?.(world, player) ?? player);
}
