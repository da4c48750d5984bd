// Bundled, and run as it is in each JavaScript engine. Text goes in and out, as every engine has it.
import { createBotRunner, hashJson, Match } from "@salient/ecs-core";
import { readRecord } from "@salient/game";

/**
 * Plays a replay from its seed, which generates the map again. Gives the hash after every turn, and
 * the hashes of what each level of bot would do halfway through.
 */
export async function simulate(text) {
  const { mode, record } = await readRecord(text);
  const match = new Match(mode, record.config);
  const runBot = createBotRunner(mode, record.config);
  const hashes = [match.hash()];
  let decisions;
  for (const [index, turn] of record.turns.entries()) {
    if (index === record.turns.length >> 1) {
      const [player] = match.activePlayers();
      decisions = Object.values(mode.bots).map((bot) =>
        hashJson(runBot(bot, match.snapshot(), player, null)),
      );
    }
    match.playTurn(turn);
    hashes.push(match.hash());
  }
  return JSON.stringify({ hashes, decisions });
}
