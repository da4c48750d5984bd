import { Match } from "@salient/ecs-core";
import { loadMode, MODE_IDS } from "@salient/game";
import { expect, test } from "vitest";
import { seal } from "./envelope.ts";
import { readRecord } from "./read.ts";
import { recordSave } from "./save.ts";
import { writeSave } from "./write.ts";

/** A save from two turns in, whose position has been edited. */
async function editedSave(id, edit) {
  const mode = await loadMode(id);
  const { tables, setup } = mode.schemas;
  const config = { tables: tables.parse(mode.defaultTables), setup: setup.parse({}), seed: 3 };
  const match = new Match(mode, config);
  match.endTurn();
  match.endTurn();
  const save = recordSave(match, ["easy", "easy"]);
  edit(save.snapshot);
  return save;
}

/** Sets a figure of the last piece. */
const set = (column, value) => (position) => position.columns[column].splice(-1, 1, value);
/** Gives the last piece the figure of an earlier one. */
const copy =
  (column, back = 1) =>
  ({ columns }) =>
    columns[column].splice(-1, 1, columns[column].at(-1 - back));
const state = (change) => (position) => Object.assign(position.state, change);

const IN_ANY_MODE = [
  ["nothing in its state", (position) => Object.assign(position, { state: {} }), /state\.\w+: /],
  ["a piece off the map", set("Position.tile", 99_999), /Position.tile\[\d+\]: Found 99999/],
  ["a piece of no player", set("Owner.player", 7), /Owner.player\[\d+\]: Found 7/],
  ["a dead piece", set("Health.hp", 0), /Health.hp\[\d+\]: Found 0/],
  ["one id twice", copy("Identity.id"), /has the id \d+ twice/],
  ["figures in a free row", set("Identity.archetype", 0), /where no piece has one/],
  [
    "a winner who did not play",
    (position) => Object.assign(position, { outcome: { winner: 2, reason: "" } }),
    /no such player/,
  ],
];

test.each([
  ...MODE_IDS.flatMap((id) => IN_ANY_MODE.map((row) => [id, ...row])),
  [
    "territory",
    "a type beyond the table",
    set("Unit.type", 5),
    /Found 5, but it must be from 0 to 4/,
  ],
  ["territory", "enemies on one tile", copy("Position.tile"), /enemy|cannot enter/],
  ["territory", "waypoints that are not there", set("Unit.hasWaypoints", 1), /must be 0/],
  ["territory", "unknown terrain", set("Terrain.kind", 99), /no such terrain/],
  ["hex", "a type beyond the table", set("Warrior.kind", 99), /Warrior.kind/],
  ["hex", "two units on one cell", copy("Position.tile"), /another's tile/],
  ["duel", "two creatures of one player", copy("Owner.player"), /second creature/],
  ["campaign", "a level beyond the last", state({ level: 99 }), /state.level: /],
  ["firefight", "a team that comes late", state({ recruits: [null, []] }), /state.recruits/],
])("a %s save with %s is refused", async (id, _, edit, cause) => {
  const save = await editedSave(id, edit);
  expect(() => writeSave(save)).toThrow(cause);
  await expect(readRecord(seal("save", save))).rejects.toThrow(cause);
});
