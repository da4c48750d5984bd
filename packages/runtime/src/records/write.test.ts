import { InputError, Match } from "@salient/ecs-core";
import { loadMode } from "@salient/game";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createRace, raceConfig } from "../../../ecs-core/src/testing/race.ts";
import { MAX_RECORD_BYTES, seal } from "./envelope.ts";
import { readRecord } from "./read.ts";
import { recordSave } from "./save.ts";
import { writeLiveRecord, writeReplay, writeSave } from "./write.ts";

// No registry knows it.
const race = createRace();
const read = (text) => readRecord(text, () => race);
const withOrder = (order) => [{ orders: [{ player: 0, order }] }];

function saveOf(match = new Match(race, raceConfig)) {
  match.endTurn();
  return recordSave(match, ["human", "easy"]);
}

test.each([
  ["a misspelt order", { turns: withOrder({ order: "rnu", by: 1 }) }, "turns[0].orders[0].order"],
  ["a figure as text", { turns: withOrder({ order: "run", by: "2" }) }, 'Found "2"'],
  ["a figure that JSON lacks", { turns: withOrder({ order: "run", by: NaN }) }, "Found null"],
  ["a hash missing", { hashes: ["0"] }, "hash"],
  ["a seat with no name", { seats: ["", "easy"] }, "seats[0]"],
])("neither writer takes %s", (_, change, cause) => {
  for (const write of [writeSave, writeReplay]) {
    expect(() => write({ ...saveOf(), ...change })).toThrow(InputError);
    expect(() => write({ ...saveOf(), ...change })).toThrow(cause);
  }
});

test("a save that a registered mode would refuse is not written, however it was made", async () => {
  const mode = await loadMode("hex");
  const config = { tables: mode.schemas.tables.parse(mode.defaultTables), setup: {}, seed: 1 };
  const save = structuredClone(saveOf(new Match(mode, config)));
  expect(() => writeSave({ ...save, hashes: ["0", "0"] })).toThrow("does not match its hash");
});

test("the limit of size counts bytes, as a disk does", () => {
  const memories = [null, "é".repeat(MAX_RECORD_BYTES / 2)];
  expect(() => writeSave({ ...saveOf(), memories })).toThrow("too large: 65 MB");
});

test("a bot's memory that refers to itself is named as too deep", () => {
  const memory = {};
  memory.itself = memory;
  expect(() => writeSave({ ...saveOf(), memories: [null, memory] })).toThrow("nested more than");
});

test("a replay keeps a bot's own name, but a save needs a bot that can play on", async () => {
  const named = { ...saveOf(), seats: ["mine.mjs", "hard"] };
  expect((await read(writeReplay(named))).record.seats).toEqual(["mine.mjs", "hard"]);
  expect(() => writeSave(named)).toThrow('seats[0]: Found "mine.mjs"');

  const extraLevels = [{ level: "tough", above: "normal", bot: race.bots.hard }];
  const mode = { ...race, extraLevels };
  const text = writeSave(recordSave(new Match(mode, { ...raceConfig }), ["human", "tough"]));
  expect((await readRecord(text, () => mode)).record.seats).toEqual(["human", "tough"]);
});

test("a running match is saved without building a world, but its position is checked", async () => {
  const territory = await loadMode("territory");
  const mode = { ...territory, createWorld: vi.fn(territory.createWorld) };
  const tables = mode.schemas.tables.parse(mode.defaultTables);
  const match = new Match(mode, { tables, setup: { size: [12, 12] }, seed: 1 });
  const save = saveOf(match);
  mode.createWorld.mockClear();
  const text = writeLiveRecord(save, match);
  expect(mode.createWorld).not.toHaveBeenCalled();
  expect(text).toBe(writeSave(save));

  match.world.state.players[0].gold = -1;
  expect(() => writeLiveRecord(recordSave(match, save.seats), match)).toThrow("players[0].gold");
});

test("the writer refuses just what the reader does, whatever is in a field", async () => {
  const save = saveOf();
  const fields = fc.constantFrom(...Object.keys(save).filter((key) => !/mode|config/.test(key)));
  const succeeds = (action) => action().then(Boolean, () => false);
  const property = fc.asyncProperty(fields, fc.jsonValue(), async (field, value) => {
    const changed = { ...save, [field]: value };
    expect(await succeeds(async () => writeSave(changed))).toBe(
      await succeeds(() => read(seal("save", changed))),
    );
  });
  await fc.assert(property, { numRuns: 300 });
});
