import { loadMode, MODE_IDS } from "@salient/game";
import { randomConfig } from "../soak/random-config.ts";
import { SoakedMatch } from "../soak/soaked-match.ts";
import { createDice } from "../trials/dice.ts";

const SAMPLES_PER_MODE = 4;
const samples = new Map();

/** The good files of a short match under a random mod, for the fuzzer to spoil. */
export function pickSample(dice) {
  const [id, number] = [dice.pick(MODE_IDS), dice.int(1, SAMPLES_PER_MODE)];
  const key = `${id} ${number}`;
  if (!samples.has(key)) samples.set(key, playSample(id, number));
  return samples.get(key);
}

async function playSample(id, number) {
  const mode = await loadMode(id);
  const dice = createDice(number);
  const { mod, config } = randomConfig(mode, dice);
  const soaked = new SoakedMatch(mode, config, dice);
  const { match } = soaked;
  while (!match.world.outcome && match.history.length < 2 * number) await soaked.playTurn();
  if (!match.world.outcome && number % 2 === 0) soaked.giveOrders();
  const orders = match.history.flatMap((turn, index) =>
    turn.orders.map(({ player, order }) => ({ turn: index + 1, player, ...order })),
  );
  const { seed, setup } = config;
  const scenario = { mode: id, name: "Sample", seed, turns: 3, mod, ...setup, orders };
  return { mode, mod: { name: "Sample", ...mod }, scenario, save: soaked.save() };
}
