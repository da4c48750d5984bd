import { Match } from "@salient/ecs-core";
import { mergePatch } from "@salient/runtime/kit";
import { territoryMode } from "../mode.ts";

export function tablesWith(mod = {}) {
  return territoryMode.schemas.tables.parse(mergePatch(territoryMode.defaultTables, mod));
}

export function newMatch({ mod, seed = 1, ...setup } = {}) {
  const config = { tables: tablesWith(mod), setup: territoryMode.schemas.setup.parse(setup), seed };
  return new Match(territoryMode, config);
}

export const piece = (type, owner, at, more = {}) => ({ type, owner, at, ...more });
export const soldiers = (owner, at, count = 1) => piece("soldier", owner, at, { count });

/** Nobody fires, so that a test can watch movement alone. */
export const PEACE = { units: { soldier: { damage: 0 }, artillery: { damage: 0 } } };

/** A match on a drawn map. The HQs stand below it, across the water, unless `hqs` places them. */
export function battle({ map, gold = [0, 0], hqs, buildings = [], ...rest }) {
  const { length } = map[0];
  const rows = hqs ? map : [...map, "~".repeat(length), ".".repeat(length)];
  const homes = hqs ?? gold.map((_, player) => [player, rows.length - 1]);
  const match = newMatch({
    map: rows,
    players: gold.map((amount) => ({ gold: amount })),
    buildings: [...homes.map((at, player) => piece("hq", player, at)), ...buildings],
    ...rest,
  });
  const state = () => territoryMode.describe(match.world, 0);
  const units = (owner) => state().units.filter((unit) => unit.owner === owner);
  return {
    match,
    state,
    units,
    gold: () => state().players.map((player) => player.gold),
    buildingAt: (at) => state().buildings.find((building) => `${building.at}` === `${at}`),
    /** How many of the player's units stand on each tile, by "x,y". */
    places(owner = 0) {
      const counts = {};
      for (const { at } of units(owner)) counts[at] = (counts[at] ?? 0) + 1;
      return counts;
    },
    /** Plays one turn, and gives the codes of the refused orders. */
    turn(...orders) {
      const turn = { orders: orders.map(({ player = 0, ...order }) => ({ player, order })) };
      return match.playTurn(turn).refused.map(({ code }) => code);
    },
    wait(turns) {
      for (let turn = 0; turn < turns; turn++) match.endTurn();
    },
  };
}
