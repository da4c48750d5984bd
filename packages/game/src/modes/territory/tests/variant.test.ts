import * as core from "@salient/ecs-core";
import {
  applyMods,
  readRecord,
  recordSave,
  registerMode,
  restoreMatch,
  territoryVariant,
  writeSave,
} from "@salient/game";
import { expect, it } from "vitest";
import * as z from "zod";
import { piece, soldiers } from "../testing/battle.ts";

/** Units can be ordered to mine the tile that they stand on, and earn from it. */
const mining = territoryVariant({
  id: "mining",
  name: "Mining",
  components: { Miner: { turns: Uint16Array } },
  tileComponents: { Pit: { depth: Uint8Array } },
  state: { mined: z.int().min(0).default(0) },
  keys: { units: { yield: z.int().min(0).default(0) }, rules: { deepest: z.int().max(255) } },
  tables: { units: { soldier: { yield: 2 } }, rules: { deepest: 9 } },
  orders: { mine: { unit: z.int() } },
  applyOrder(world, player, order) {
    const unit = core.entityById(world, order.unit);
    if (world.components.Owner.player[unit] !== player) return { code: "not-yours", reason: "No." };
    core.attach(world, unit, world.components.Miner);
    return null;
  },
  before: {
    income: [
      function dig(world) {
        const { Miner, Pit, Position, Unit } = world.components;
        for (const unit of world.units().filter((each) => core.has(world, each, Miner))) {
          Miner.turns[unit]++;
          Pit.depth[Position.tile[unit]]++;
          world.state.mined += world.tables.units[world.rules.units[Unit.type[unit]].id].yield;
          world.events?.push({ type: "dug", at: Position.tile[unit] });
        }
      },
    ],
  },
});
registerMode(mining);

const setup = {
  map: [".".repeat(20)],
  buildings: [piece("hq", 0, [0, 0]), piece("hq", 1, [19, 0])],
  units: [soldiers(0, [3, 0], 2)],
};
const modded = (mod) =>
  applyMods(mining, [{ name: "mod.json", content: JSON.stringify({ mode: "mining", ...mod }) }]);

function minedForTwoTurns() {
  const match = new core.Match(mining, {
    tables: modded({ units: { soldier: { yield: 5 } } }),
    setup,
    seed: 1,
  });
  expect(match.submit(0, { order: "mine", unit: 3 })).toBeNull();
  match.endTurn();
  return { match, events: match.endTurn({ events: true }).events };
}

it("places its system, takes its order, and reads its modded keys", () => {
  const { match, events } = minedForTwoTurns();
  expect(match.world.state.mined).toBe(10);
  expect(events.map(({ type }) => type)).toEqual(["dug", "income", "income"]);
  expect(match.submit(1, { order: "mine", unit: 3 })?.code).toBe("not-yours");
  expect(match.submit(0, { order: "mine", unit: "3" })?.code).toBe("malformed-order");
  expect(match.submit(0, { order: "hold", from: [3, 0] })).toBeNull();
});

it("saves its components and state, and plays on from them", async () => {
  const { match } = minedForTwoTurns();
  const { mode, record } = await readRecord(writeSave(recordSave(match, ["human", "easy"])));
  const restored = restoreMatch(mode, record);
  for (const each of [match, restored]) each.endTurn();
  expect([restored.world.state.mined, restored.hash()]).toEqual([15, match.hash()]);
  expect(core.findDrift(core.checkWrites(mining), match.config, match.history)).toBeNull();
});

it("validates its keys and its state", () => {
  expect(() => modded({ rules: { deepest: 999 } })).toThrow(/rules.deepest/);
  const { match } = minedForTwoTurns();
  match.world.state.mined = -1;
  expect(() => writeSave(recordSave(match, ["human", "easy"]))).toThrow(/state.mined/);
});

it("names a place among the systems that does not exist", () => {
  expect(() => territoryVariant({ id: "x", name: "X", after: { combta: [] } })).toThrow(
    /no system "combta"/,
  );
});
