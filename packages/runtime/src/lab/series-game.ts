import {
  type Bot,
  type BotRunner,
  botsOf,
  createBotRunner,
  hasWon,
  type Json,
  type LedgerEntry,
  Match,
  type Mode,
  type ModeTypes,
  type Order,
} from "@salient/ecs-core";
import { indexByTurn, type Rejection } from "../files/run-scenario.ts";
import type { ScriptedOrder } from "../files/scenario.ts";
import { addUpFaults, type Fault, type FaultCount } from "./faults.ts";
import { addUp, configOf, type GameResult, inSeats, type Series, seatingSeed } from "./series.ts";

/** What a bot from outside the mode made of a turn. Its orders are still unchecked. */
export type Answer = { readonly orders: readonly Json[] } | Fault;

/** In place of a bot's name: a side that has only its scripted orders. */
export const NO_BOT = "none";

/** Plays one game between levels of the mode. */
export function playGame(mode: Mode, series: Series<string>, seed: number): GameResult {
  const game = new SeriesGame(mode, series, seed);
  while (!game.match.world.outcome) game.playTurn();
  return game.result();
}

/** One game of a series, a turn at a time, so that the caller can wait for bots that run elsewhere. */
export class SeriesGame {
  readonly match: Match;
  /** The bots' names, by player. */
  readonly seats: readonly string[];
  /** The scripted orders that the rules have refused. */
  readonly rejected: Rejection[] = [];
  readonly #script: readonly ScriptedOrder[];
  readonly #scriptByTurn: ReadonlyMap<number, readonly number[]>;
  readonly #levels: ReadonlyMap<string, Bot<ModeTypes>>;
  readonly #runBot: BotRunner;
  readonly #memories: Json[];
  readonly #entries: (readonly LedgerEntry[])[] = [];
  #faults: FaultCount[] = [];
  #firstDeath: number | undefined;

  constructor(mode: Mode, series: Series<string>, seed: number) {
    this.match = new Match(mode, configOf(series, seed));
    this.seats = inSeats(series.bots, seatingSeed(series, seed));
    this.#script = series.script ?? [];
    this.#scriptByTurn = indexByTurn(this.#script);
    this.#levels = botsOf(mode);
    this.#runBot = createBotRunner(mode, this.match.config);
    this.#memories = this.seats.map(() => null);
  }

  /** `answers` are by player. The mode's own bots play for the others. */
  playTurn(answers: ReadonlyMap<number, Answer> = new Map()): void {
    const { match } = this;
    const { mode, world } = match;
    const turn = world.turnsPlayed + 1;
    const snapshot = match.snapshot();
    const faults: FaultCount[] = [];
    const blame = (player: number, { kind, reason }: Fault): void => {
      const { seed } = match.config;
      faults.push({ bot: this.seats[player], kind, count: 1, seed, turn, reason });
    };
    const ordersOf = (player: number): readonly Json[] => {
      const answer = answers.get(player);
      if (answer && "orders" in answer) return answer.orders;
      if (answer) {
        blame(player, answer);
        return [];
      }
      if (this.seats[player] === NO_BOT) return [];
      const bot = this.#levels.get(this.seats[player]);
      if (!bot) throw new Error(`${mode.name} has no bot "${this.seats[player]}".`);
      const decision = this.#runBot(bot, snapshot, player, this.#memories[player]);
      this.#memories[player] = decision.memory;
      return decision.orders;
    };

    const scripted = this.#scriptByTurn.get(turn) ?? [];
    // An alternating turn has room for one order, so a scripted one leaves nothing to decide.
    const deciding =
      mode.turns === "alternating" && scripted.length > 0 ? [] : match.activePlayers();
    const orders = [
      ...scripted
        .map((index) => this.#script[index])
        .map(({ player, order }) => ({ player, order })),
      ...deciding.flatMap((player) =>
        ordersOf(player).map((order) => ({ player, order: order as Order })),
      ),
    ];
    const { events, refused } = match.playTurn({ orders }, { events: mode.ledger !== undefined });
    for (const { index, reason } of refused) {
      if (index < scripted.length) this.rejected.push({ index: scripted[index], reason });
      else blame(orders[index].player, { kind: "bad-order", reason });
    }
    this.#faults = addUpFaults(this.#faults.concat(faults));
    const entries = mode.ledger?.(world, events) ?? [];
    this.#entries.push(entries);
    if (entries.some(({ table, lost }) => table === "units" && lost)) this.#firstDeath ??= turn;
  }

  result(): GameResult {
    const { world, config } = this.match;
    const { winner = null, reason = "" } = world.outcome ?? {};
    const seats = Array.from({ length: world.players }, (_, seat) => seat);
    const allies = seats.filter((seat) => seat !== winner && hasWon(this.match.mode, world, seat));
    return {
      seed: config.seed,
      winner,
      ...(allies.length > 0 && { allies }),
      reason,
      turns: world.turnsPlayed,
      ledger: addUp(this.#entries.flat()),
      ...(this.#firstDeath !== undefined && { firstDeath: this.#firstDeath }),
      ...(this.#faults.length > 0 && { faults: this.#faults }),
    };
  }
}
