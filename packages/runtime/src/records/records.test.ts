import { createBotRunner, hashJson, InputError, Match } from "@salient/ecs-core";
import { loadMode, MODE_IDS } from "@salient/game";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonicalJson } from "../../../ecs-core/src/json.ts";
import { createRace, raceConfig } from "../../../ecs-core/src/testing/race.ts";
import { checkRecordSize, MAX_RECORD_BYTES, seal } from "./envelope.ts";
import { readRecord } from "./read.ts";
import { verifyReplay } from "./replay.ts";
import { restoreMatch } from "./restore.ts";
import { recordSave } from "./save.ts";
import { writeReplay, writeSave } from "./write.ts";

const race = createRace();
const run = (player, by) => ({ player, order: { order: "run", by } });

const saveOf = (match) => recordSave(match, Array(match.world.players).fill("easy"));

function raceSave() {
  const match = new Match(race, raceConfig);
  for (const by of [1, 2, 3, 4]) match.playTurn({ orders: [run(0, by)], dice: [by] });
  match.submit(1, run(1, 5).order);
  return saveOf(match);
}

const read = (text) => readRecord(text, () => race);
const edited = (text, change) => JSON.stringify({ ...JSON.parse(text), ...change });

test.each(MODE_IDS)("a %s match comes back from its save and from its replay", async (id) => {
  const mode = await loadMode(id);
  const { tables, setup } = mode.schemas;
  const config = { tables: tables.parse(mode.defaultTables), setup: setup.parse({}), seed: 3 };
  const match = new Match(mode, config);
  const runBot = createBotRunner(mode, config);
  while (match.world.turnsPlayed < 8 && !match.world.outcome) {
    for (const player of match.activePlayers()) {
      const { orders } = runBot(mode.bots.easy, match.snapshot(), player, null);
      for (const order of orders) match.submit(player, order);
    }
    match.endTurn();
  }
  const save = await readRecord(writeSave(saveOf(match)));
  expect(restoreMatch(mode, save.record).hash()).toBe(match.hash());
  const replay = await readRecord(writeReplay(save.record));
  expect(replay.kind).toBe("replay");
  expect(verifyReplay(mode, replay.record)).toMatchObject({ ok: true, hash: match.hash() });
});

test("a save made under a mod plays on by that mod's rules, without the mod", async () => {
  const mode = await loadMode("territory");
  const tables = mode.schemas.tables.parse(mode.defaultTables);
  tables.units.tank.cost = 7;
  const original = new Match(mode, { tables, setup: mode.schemas.setup.parse({}), seed: 3 });
  const { record } = await readRecord(writeSave(saveOf(original)));
  const match = restoreMatch(mode, record);
  const { at } = mode.describe(match.world).buildings.find(({ owner }) => owner === 0);
  match.submit(0, { order: "recruit", type: "tank", at });
  match.endTurn();
  expect(match.world.state.players[0].gold).toBe(tables.rules.startingGold - 7);
});

test("a save survives a byte-order mark and an editor's reformatting", async () => {
  const text = `\uFEFF${JSON.stringify(JSON.parse(writeSave(raceSave())), null, 2).replaceAll("\n", "\r\n")}`;
  expect((await read(text)).record).toEqual(raceSave());
});

test("a save and a replay survive a tool that sorts their keys", async () => {
  const mode = await loadMode("territory");
  const tables = mode.schemas.tables.parse(mode.defaultTables);
  const match = new Match(mode, { tables, setup: { size: [12, 12] }, seed: 3 });
  match.endTurn();
  for (const write of [writeSave, writeReplay]) {
    const { record } = await readRecord(canonicalJson(JSON.parse(write(saveOf(match)))));
    expect(Object.keys(record.config.tables.units)).toEqual(Object.keys(tables.units));
    expect(verifyReplay(mode, record)).toMatchObject({ ok: true, hash: match.hash() });
  }
});

describe("a bad file is refused with its cause", () => {
  const save = raceSave();
  const text = writeSave(save);
  const resealed = (change) => seal("save", { ...save, ...change });
  test.each([
    ["empty", " \n", "The file is empty."],
    ["foreign", '{ "units": {} }', "not a Salient save or replay"],
    ["a commented mod", '{ // Dearer\n "units": {}, }', "import it on the Mods screen"],
    ["binary", "\x89PNG", "not a Salient save or replay"],
    ["cut off", text.slice(0, -20), "cut off"],
    ["changed", edited(text, { seats: ["easy", "hard"] }), "checksum does not match"],
    ["newer", edited(text, { version: 2 }), "newer Salient: its format is version 2"],
    ["without a version", edited(text, { version: "1" }), "no format version"],
    ["deep", `{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, "nested more than 64"],
    ["with a bad seat", resealed({ seats: ["easy", "wizard"] }), "seats[1]: "],
    ["with too few seats", resealed({ seats: ["easy"] }), "1 seats for 2 players"],
    [
      "with a turn missing",
      resealed({ turns: save.turns.slice(1) }),
      "from turn 4, but it lists 3",
    ],
    ["with another position", resealed({ snapshot: { ...save.snapshot, nextId: 9 } }), "its hash"],
    ["with a refused order", resealed({ pending: [run(0, 99)] }), "Too tired."],
  ])("%s", async (_, file, cause) => {
    await expect(read(file)).rejects.toThrow(cause);
  });

  test("of a game that is not here", async () => {
    await expect(readRecord(text)).rejects.toThrow('There is no mode "race"');
  });

  test("too large", () => {
    expect(() => checkRecordSize(MAX_RECORD_BYTES)).not.toThrow();
    expect(() => checkRecordSize(MAX_RECORD_BYTES + 1)).toThrow("too large: 65 MB");
  });

  test("with any value in any field, even under a matching checksum", async () => {
    const fields = fc.constantFrom(...Object.keys(save));
    const property = fc.asyncProperty(fields, fc.jsonValue(), async (field, value) => {
      const contents = { ...save, [field]: value };
      const file = edited(text, { ...contents, checksum: hashJson(contents) });
      const result = await read(file).catch((error) => error);
      expect(result.kind === "save" || result instanceof InputError).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});

describe("verifying a replay names the first turn that differs", () => {
  const { turns, hashes } = raceSave();
  const text = writeReplay(raceSave());
  test.each([
    [
      3,
      { turns: turns.with(2, { ...turns[2], orders: [run(0, 1)] }) },
      "Turn 3 differs from the record: its hash",
    ],
    [2, { turns: turns.with(1, { orders: [run(0, 99)] }) }, "an order is refused. Too tired."],
    [4, { turns: turns.with(3, { ...turns[3], dice: [77] }) }, "Turn 4 differs"],
    [0, { hashes: hashes.with(0, "0") }, "The starting position differs"],
  ])("turn %i", async (turn, change, reason) => {
    const { record } = await read(edited(text, change));
    expect(verifyReplay(race, record)).toEqual({
      ok: false,
      turn,
      reason: expect.stringContaining(reason),
    });
  });
});
