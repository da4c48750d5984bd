// The two things that may become of an input: it is refused clearly, or it plays.
import assert from "node:assert/strict";
import { createBotRunner, InputError } from "@salient/ecs-core";
import { checkViews } from "../soak/invariants.ts";

const TURNS = 3;
const MAX_MESSAGE = 200_000;

/** What JavaScript says of a fault in our code, and what a careless template leaves. */
const LEAKS =
  /Cannot (read|convert|destructure|use)|is not (a function|iterable)|Invalid (typed )?array|call stack|\[object |NaN|(?<!received )undefined/;

export function checkMessage(message) {
  assert.match(message, /\w+ \w+/);
  assert.doesNotMatch(message, LEAKS);
  assert(message.length < MAX_MESSAGE, `The message has ${message.length} characters.`);
}

/** `load` gives a match, with the memories of its bots if it has any. Returns what became of it. */
export async function loadAndPlay(load) {
  let loaded = null;
  try {
    loaded = await load();
  } catch (error) {
    if (!(error instanceof InputError) && error.constructor !== Error) throw error;
    checkMessage(error.message);
    return "refused";
  }
  playOn(loaded);
  return "played";
}

function playOn({ match, memories = [] }) {
  const { mode, config, world } = match;
  const runBot = createBotRunner(mode, config);
  checkViews(match);
  for (let turn = 0; turn < TURNS && !world.outcome; turn++) {
    const snapshot = match.snapshot();
    for (const player of match.activePlayers()) {
      const bot = player === 0 ? mode.bots.normal : mode.bots.easy;
      const { orders } = runBot(bot, snapshot, player, memories[player] ?? null);
      for (const order of orders) match.submit(player, order);
    }
    checkViews(match, match.endTurn({ events: true }).events);
  }
}
