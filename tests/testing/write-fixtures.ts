// Writes the fixtures of today's format versions. It leaves those that are there alone.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createBotRunner, Match } from "@salient/ecs-core";
import {
  applyMods,
  loadMode,
  MODE_IDS,
  recordReplay,
  recordSave,
  writeReplay,
  writeSave,
} from "@salient/game";
import { RECORD_VERSION } from "../../packages/runtime/src/records/envelope.ts";
import { JOURNAL_VERSION } from "../../packages/server/src/match/entries.ts";
import { Journal } from "../../packages/server/src/storage/journal.ts";

const BOTS = ["normal", "easy"];
const SEATS = ["human", "easy"];
const FIXTURES = join(import.meta.dirname, "../fixtures");

function ordersOf(match, player) {
  const { mode, config } = match;
  return createBotRunner(mode, config)(mode.bots.normal, match.snapshot(), player, null).orders;
}

/** A whole match, and a save from its middle with the first player's orders pending. */
function recordsOf(mode, config) {
  const match = new Match(mode, config);
  const runBot = createBotRunner(mode, config);
  const memories = BOTS.map(() => null);
  const saves = [];
  while (!match.world.outcome) {
    const snapshot = match.snapshot();
    for (const [index, player] of match.activePlayers().entries()) {
      const { orders, memory } = runBot(
        mode.bots[BOTS[player]],
        snapshot,
        player,
        memories[player],
      );
      for (const order of orders) match.submit(player, order);
      if (index === 0 && orders.length > 0) {
        saves.push(writeSave({ ...recordSave(match, BOTS), memories }));
      }
      memories[player] = memory;
    }
    match.endTurn();
  }
  return { save: saves[saves.length >> 1], replay: writeReplay(recordReplay(match, BOTS)) };
}

/** Every kind of entry, as a server would write them. */
async function writeJournal(path, mode, config) {
  const opening = { mode: mode.id, config, seats: SEATS, mods: [], turnMs: null, isPaused: false };
  const match = new Match(mode, config);
  const member = { name: "Blue", tokenHash: "" };
  const command = { type: "orders", id: "first", turn: 1, orders: ordersOf(match, 0) };
  const [bots, dice] = [{ orders: [], memories: [null, null] }, [1, 2, 3, 4]];
  match.playTurn({ orders: command.orders.map((order) => ({ player: 0, order })), dice });

  const journal = await Journal.create(path);
  journal.append({ type: "opened", version: JOURNAL_VERSION, ...opening });
  journal.append({ type: "joined", player: 0, ...member });
  await journal.synced();
  journal.append({ type: "command", player: 0, command });
  journal.append({ type: "turn", bots, dice, hash: match.hash() });
  await journal.close();
}

async function ifMissing(folder, name, write) {
  mkdirSync(join(FIXTURES, folder), { recursive: true });
  const path = join(FIXTURES, folder, name);
  if (!existsSync(path)) await write(path);
}

for (const id of MODE_IDS) {
  const mode = await loadMode(id);
  const config = { tables: applyMods(mode, []), setup: mode.schemas.setup.parse({}), seed: 1 };
  for (const [kind, text] of Object.entries(recordsOf(mode, config))) {
    await ifMissing(`records-v${RECORD_VERSION}`, `${id}.${kind}.json`, (path) =>
      writeFileSync(path, text),
    );
  }
  await ifMissing(`journals-v${JOURNAL_VERSION}`, `${id}.journal`, (path) =>
    writeJournal(path, mode, config),
  );
}
