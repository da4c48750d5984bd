import {
  BOT_LEVELS,
  InputError,
  Match,
  playBotMatch,
  snapshotFromJson,
  snapshotToJson,
} from "@salient/ecs-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { applyMods } from "../../files/mod.ts";

/** Helpers that start matches of one alternating game, and play them order by order. */
export function modeKit(mode) {
  const configOf = (setup = {}, { seed = 1, mod = {} } = {}) => ({
    tables: applyMods(mode, [{ name: "mod", content: JSON.stringify({ mode: mode.id, ...mod }) }]),
    setup: mode.schemas.setup.parse(setup),
    seed,
  });
  const start = (setup, options) => new Match(mode, configOf(setup, options));
  return {
    configOf,
    start,
    state: (match) => mode.describe(match.world),
    /** Plays a turn with an order that must be accepted, or with none, and returns its events. */
    play(match, order) {
      if (order) expect(match.submit(match.activePlayers()[0], order)).toBeNull();
      return match.endTurn({ events: true }).events;
    },
    /** The code of an order that must be refused, and must change nothing. */
    refusal(match, order, player = match.activePlayers()[0]) {
      const before = match.hash();
      const refusal = match.submit(player, order);
      expect([match.hash(), match.pendingOrders(player)]).toEqual([before, []]);
      return refusal?.code;
    },
    /** The message of the error that a set-up meets. */
    whyImpossible(setup, options) {
      try {
        start(setup, options);
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
      return null;
    },
    /** Plays each seed from both seats, and counts the wins of two levels. */
    series(levels, games) {
      const result = { wins: [0, 0], draws: 0 };
      const config = configOf();
      for (let game = 0; game < games; game++) {
        const seats = game % 2 === 0 ? levels : levels.toReversed();
        const bots = seats.map((level) => mode.bots[level]);
        const { winner } = playBotMatch(mode, { ...config, seed: game >> 1 }, bots).world.outcome;
        if (winner === null) result.draws++;
        else result.wins[winner ^ (game % 2)]++;
      }
      return result;
    },
  };
}

/** What must hold of any match between bots, for configurations drawn from an arbitrary. */
export function itKeepsTheEnginesPromises(mode, configs) {
  const level = fc.constantFrom(...BOT_LEVELS);
  const forAnyMatch = (check) =>
    fc.assert(
      fc.property(configs, level, level, fc.nat(), (config, first, second, cut) => {
        const turns = [];
        const onTurn = (match, { refused }) =>
          turns.push({ refused, hash: match.hash(), saved: snapshotToJson(match.world) });
        const bots = [mode.bots[first], mode.bots[second]];
        const match = playBotMatch(mode, config, bots, { onTurn });
        check(match, turns, cut % turns.length);
      }),
      { numRuns: 15 },
    );

  it("is played to an end by every level, with an accepted order on every turn", () => {
    forAnyMatch((match, turns) => {
      expect(turns.flatMap(({ refused }) => refused)).toEqual([]);
      expect(match.history.map(({ orders }) => orders.length)).toEqual(turns.map(() => 1));
      expect(turns.length).toBeLessThanOrEqual(match.config.tables.rules.turnLimit);
    });
  });

  it("goes on turn by turn as it did, after a save at any turn", () => {
    forAnyMatch(({ config, history }, turns, cut) => {
      const copy = new Match(mode, config);
      const saved = JSON.parse(JSON.stringify(turns[cut].saved));
      copy.restore(snapshotFromJson(copy.world, saved), history);
      const hashes = [copy.hash()];
      for (const turn of history.slice(cut + 1)) {
        copy.playTurn(turn, { events: true });
        hashes.push(copy.hash());
      }
      expect(hashes).toEqual(turns.slice(cut).map(({ hash }) => hash));
    });
  });

  it("can be wound back from its end, and played to the same end", () => {
    forAnyMatch((match, turns, cut) => {
      const { history } = match;
      match.restore(snapshotFromJson(match.world, turns[cut].saved));
      for (const turn of history.slice(cut + 1)) match.playTurn(turn);
      expect(match.hash()).toBe(turns.at(-1).hash);
    });
  });
}
