// Each takes a sample and the dice, spoils one kind of input, and loads it as the product does.
import { hashWorld, InputError, Match, restoreSnapshot, snapshotFromJson } from "@salient/ecs-core";
import {
  applyMods,
  modeOfFile,
  readRecord,
  readScenario,
  restoreMatch,
  runScenario,
  verifyReplay,
  writeReplay,
  writeSave,
} from "@salient/game";
import { decodeText } from "@salient/runtime";
import { seal } from "../../packages/runtime/src/records/envelope.ts";
import { toBase64Url } from "../../packages/shell/src/mods/base64.ts";
import { modsInLink } from "../../packages/shell/src/mods/mod-link.ts";
import { matchFromLink } from "../../packages/shell/src/new-match/match-link.ts";
import { mutateBytes, mutateFile, mutateStructure } from "./mutate.ts";

const SCENARIO_TURNS = 5;
const CARD = { title: "The game", seats: ["human", "normal"] };

const fileOf = (content) => ({ name: "fuzzed.json", content });

function usualMatch(mode, mods) {
  const config = { tables: applyMods(mode, mods), setup: mode.schemas.setup.parse({}), seed: 1 };
  return { match: new Match(mode, config) };
}

export async function loadMod({ mod }, dice) {
  const file = fileOf(mutateFile(mod, dice));
  return usualMatch(await modeOfFile(file), [file]);
}

export async function loadScenario({ scenario }, dice) {
  const read = await readScenario(fileOf(mutateFile(scenario, dice)));
  runScenario({ ...read, turns: Math.min(SCENARIO_TURNS, read.turns ?? SCENARIO_TURNS) });
  return { match: new Match(read.mode, read.config) };
}

export function loadSave({ save }, dice) {
  const isResealed = !dice.oneIn(4);
  const spoilt = isResealed
    ? seal("save", withConfig(mutateStructure(save, dice)))
    : mutateFile(JSON.parse(writeSave(save)), dice);
  return loadRecord(spoilt);
}

/** A save whose position was changed, with a hash and a checksum to match, as an editor would leave it. */
export function loadEditedSave({ mode, save }, dice) {
  const part = dice.pick(["columns", "columns", "state", null]);
  const snapshot = part
    ? { ...save.snapshot, [part]: mutateStructure(save.snapshot[part], dice) }
    : mutateStructure(save.snapshot, dice);
  const hashes = save.hashes.with(-1, hashOf(mode, save.config, snapshot));
  return loadRecord(seal("save", { ...save, snapshot, hashes }));
}

export function loadReplay({ save }, dice) {
  const { mode, config, seats, turns, hashes } = save;
  const replay = { mode, config, seats, turns, hashes };
  const isResealed = dice.oneIn(2);
  return loadRecord(
    isResealed
      ? seal("replay", withConfig(mutateStructure(replay, dice)))
      : mutateFile(JSON.parse(writeReplay(save)), dice),
  );
}

export function loadModLink({ mode, mod }, dice) {
  const query = (text) => `seed=1&mod=${toBase64Url(text)}`;
  const link = dice.oneIn(2)
    ? query(mutateFile(mod, dice).toString())
    : mutateBytes(query(JSON.stringify(mod)), dice).toString();
  return usualMatch(mode, modsInLink(new URLSearchParams(link)));
}

export async function loadMatchLink({ mode, save: { config, seats } }, dice) {
  const fields = { seed: config.seed, seats: seats.join(), setup: JSON.stringify(config.setup) };
  const query = dice.oneIn(2)
    ? new URLSearchParams({ ...fields, setup: mutateFile(config.setup, dice).toString() })
    : new URLSearchParams(mutateBytes(`${new URLSearchParams(fields)}`, dice).toString());
  // Without a seed, the link would draw one that no run could repeat.
  if (!query.get("seed")) query.set("seed", "1");
  const linked = await matchFromLink({ card: CARD, mode }, config.tables, query);
  return { match: new Match(mode, linked.config) };
}

async function loadRecord(content) {
  const { kind, mode, record } = await readRecord(decodeText(fileOf(content)));
  let match = null;
  const verdict = verifyReplay(mode, record, (reached) => {
    match = reached;
  });
  if (kind === "save") return { match: restoreMatch(mode, record), memories: record.memories };
  if (!verdict.ok) throw new InputError([{ path: [], message: verdict.reason }]);
  return { match };
}

/** Sealing needs a `config` to look into. */
function withConfig(record) {
  return { ...record, config: record?.config ?? {} };
}

function hashOf(mode, config, snapshot) {
  const world = mode.createWorld(config);
  world.afterRestore.length = 0;
  try {
    restoreSnapshot(world, snapshotFromJson(world, snapshot));
    return hashWorld(world);
  } catch {
    return "none";
  }
}
