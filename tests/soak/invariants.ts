import assert from "node:assert/strict";
import { snapshotFromJson, snapshotToJson } from "@salient/ecs-core";
import { MOST_TURNS } from "./random-config.ts";

/** What must hold between any two turns. `start` is the match's first position. */
export function checkInvariants({ mode, world }, start) {
  // All that a save must pass to be loaded: pieces on the map, alive, owned and of known types.
  const position = snapshotToJson(world);
  snapshotFromJson(world, position);
  mode.checkPosition(start, position);
  if (world.outcome) return;
  assert(world.turnsPlayed < MOST_TURNS, "The match went on past its turn limit.");
  assert(mode.activePlayers(world).length > 0, "The match goes on, but nobody may give orders.");
}

/** Fails on whatever JSON would change or drop, such as `NaN`. */
export function checkPlainJson(what, value) {
  JSON.stringify(value, (key, item) => {
    const isPlain = typeof item === "number" ? Number.isFinite(item) : item !== undefined;
    if (!isPlain) assert.fail(`In ${what}, "${key}" is ${item}.`);
    return item;
  });
}

/** What the screens, the lab and the server read from a world. */
export function checkViews({ mode, world }, events = []) {
  checkPlainJson("the events", events);
  checkPlainJson("the ledger", mode.ledger?.(world, events) ?? []);
  checkPlainJson("the standings", mode.standings(world));
  checkPlainJson("the description", mode.describe(world, world.turnsPlayed % world.players));
}

export function checkRefusal({ code, reason }) {
  assert.match(code, /^[a-z-]+$/);
  assert.doesNotMatch(reason, /^$|NaN|\[object |(?<!received )undefined/);
}
