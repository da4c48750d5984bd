import assert from "node:assert/strict";
import { createBotRunner, Match, snapshotToJson } from "@salient/ecs-core";
import { readRecord, restoreMatch, writeSave } from "@salient/game";
import { checkInvariants, checkPlainJson, checkRefusal, checkViews } from "./invariants.ts";
import { createOrderSource } from "./random-orders.ts";

/** The hard bots search, and take many times as long. */
const LEVELS = ["easy", "easy", "easy", "easy", "normal", "normal", "normal", "hard"];

/**
 * A match between bots, with random orders among theirs. A twin plays the same turns without
 * events, and is now and then replaced by a save of the match. The two must never differ.
 */
export class SoakedMatch {
  tally = { turns: 0, accepted: 0, refused: 0, restores: 0 };

  constructor(mode, config, dice) {
    this.dice = dice;
    this.match = new Match(mode, config);
    this.twin = new Match(mode, config);
    this.start = mode.createWorld(config);
    this.runBot = createBotRunner(mode, config);
    this.seats = Array.from({ length: this.match.world.players }, () => dice.pick(LEVELS));
    this.memories = this.seats.map(() => null);
    this.hashes = [this.match.hash()];
    this.randomOrder = createOrderSource(this.match, dice);
    this.meddleOdds = dice.pick([1, 4, 20]);
    checkInvariants(this.match, this.start);
  }

  async playTurn() {
    const decisions = this.giveOrders();
    if (this.dice.oneIn(this.match.world.turnsPlayed < 10 ? 5 : 25)) await this.restore(decisions);
    this.endTurn(decisions);
  }

  giveOrders() {
    const { match, dice } = this;
    const decisions = this.think(this.runBot, match, this.memories);
    const planned = decisions.flatMap(({ player, orders }) =>
      orders.map((order) => ({ player, order })),
    );
    const random = dice.oneIn(this.meddleOdds)
      ? dice.some(1, 6, () => this.randomOrder(planned))
      : [];
    for (const { player, order } of random) {
      const refusal = match.submit(player, order);
      this.tally[refusal ? "refused" : "accepted"]++;
      if (refusal) checkRefusal(refusal);
      else if (dice.oneIn(8)) match.undo(player);
    }
    const undisturbed = planned.filter(({ player }) => match.pendingOrders(player).length === 0);
    for (const entry of planned) {
      const refusal = match.submit(entry.player, entry.order);
      if (refusal && undisturbed.includes(entry)) {
        assert.fail(`A bot's order was refused: ${JSON.stringify(entry)} ${refusal.reason}`);
      }
    }
    return decisions;
  }

  endTurn(decisions) {
    const { match, twin, dice } = this;
    const turn = { ...match.pendingTurn(), ...(dice.oneIn(10) && { dice: [dice.int(0, 999)] }) };
    const { events, refused } = match.playTurn(turn, { events: true });
    assert.deepEqual(refused, [], "An order was accepted in a draft, and refused in the turn.");
    twin.playTurn(turn);
    this.hashes.push(match.hash());
    assert.equal(
      twin.hash(),
      this.hashes.at(-1),
      `The twin drifted in turn ${match.history.length}.`,
    );
    for (const { player, memory } of decisions) this.memories[player] = memory;
    checkPlainJson("the bots' memories", this.memories);
    checkInvariants(match, this.start);
    if (match.world.outcome || dice.oneIn(5)) checkViews(match, events);
    this.tally.turns++;
  }

  save() {
    const { match, seats, hashes, memories } = this;
    return {
      mode: match.mode.id,
      config: match.config,
      seats,
      turns: match.history,
      hashes,
      snapshot: snapshotToJson(match.world),
      pending: match.pendingTurn().orders,
      ready: [],
      memories,
      script: [],
    };
  }

  async restore(decisions) {
    const { mode, record } = await readRecord(writeSave(this.save()));
    this.twin = restoreMatch(mode, record);
    assertSameJson(this.twin.pendingTurn(), this.match.pendingTurn(), "Pending orders changed.");
    const again = this.think(createBotRunner(mode, record.config), this.twin, record.memories);
    assertSameJson(again, decisions, "The bots decide otherwise after a restore.");
    this.tally.restores++;
  }

  think(runBot, match, memories) {
    const snapshot = match.snapshot();
    return match.activePlayers().map((player) => ({
      player,
      ...runBot(match.mode.bots[this.seats[player]], snapshot, player, memories[player]),
    }));
  }
}

function assertSameJson(actual, expected, message) {
  assert.equal(JSON.stringify(actual), JSON.stringify(expected), message);
}
