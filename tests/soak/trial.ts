import assert from "node:assert/strict";
import { loadMode, readRecord, verifyReplay, writeReplay, writeSave } from "@salient/game";
import { createDice } from "../trials/dice.ts";
import { randomConfig } from "./random-config.ts";
import { SoakedMatch } from "./soaked-match.ts";

/** Free recruits can fill a map with millions. Such a match is stopped here, and counted. */
const MOST_PIECES = 5000;

/** Plays one match to its end under a random mod, and verifies its replay. */
export async function trial(modeId, seed) {
  const mode = await loadMode(modeId);
  const dice = createDice(seed);
  const soaked = new SoakedMatch(mode, randomConfig(mode, dice).config, dice);
  const { world } = soaked.match;
  while (!world.outcome && world.registry.size < MOST_PIECES) await soaked.playTurn();

  await readRecord(writeSave(soaked.save()));
  const { record } = await readRecord(writeReplay(soaked.save()));
  const verdict = verifyReplay(mode, record);
  assert(verdict.ok, verdict.reason);
  return { ended: world.outcome ? 1 : 0, ...soaked.tally };
}
