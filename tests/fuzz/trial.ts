import { createDice } from "../trials/dice.ts";
import { fuzzApi } from "./api.ts";
import * as files from "./files.ts";
import { loadAndPlay } from "./outcomes.ts";
import { pickSample } from "./samples.ts";

const INPUTS_PER_ROUND = 20;

const LOADERS = {
  mod: files.loadMod,
  scenario: files.loadScenario,
  save: files.loadSave,
  "edited-save": files.loadEditedSave,
  replay: files.loadReplay,
  "mod-link": files.loadModLink,
  "match-link": files.loadMatchLink,
};

export const READERS = [...Object.keys(LOADERS), "api"];

/** One round: gives a reader spoilt copies of one sample. */
export async function trial(reader, seed) {
  const dice = createDice(seed);
  const sample = await pickSample(dice);
  const outcomes = reader === "api" ? await fuzzApi(sample, dice, INPUTS_PER_ROUND) : [];
  while (outcomes.length < INPUTS_PER_ROUND) {
    outcomes.push(await loadAndPlay(() => LOADERS[reader](sample, dice)));
  }
  const count = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
  return { played: count("played"), refused: count("refused") };
}
