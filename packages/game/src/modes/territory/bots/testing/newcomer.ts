// A first match: it does what the hints say, slowly, and never counters, defends or builds a barracks.
import type { Bot } from "@salient/ecs-core";
import { territoryMode } from "../../mode.ts";
import type { TerritoryTypes } from "../../types.ts";

/** It gives orders once in so many turns. */
const PACE = 5;
const RECRUITS_FROM = 20;
const ATTACKS_FROM = 45;
const MIX = [
  { type: "soldier", count: 3 },
  { type: "commander" },
  { type: "sniper" },
  { type: "tank" },
];

export const newcomer: Bot<TerritoryTypes> = {
  decide({ world, player }) {
    const turn = world.turnsPlayed;
    if (turn % PACE !== 0) return { orders: [], memory: null };
    const { units, buildings } = territoryMode.describe(world, player);
    const home = buildings.find((it) => it.type === "hq" && it.owner === player).at;
    const gap = ({ at }) => Math.abs(at[0] - home[0]) + Math.abs(at[1] - home[1]);
    const nearest = (test) => buildings.filter(test).sort((a, b) => gap(a) - gap(b))[0];
    const own = units.filter((unit) => unit.owner === player);
    const idle = own.filter((unit) => unit.task === "idle" && unit.type === "soldier");
    const builders = idle.slice(0, turn < RECRUITS_FROM ? undefined : 2);
    const idsOf = (party) => party.map(({ id }) => id);
    const orders = [];
    if (turn === 0) {
      orders.push({ order: "move", units: idsOf(own), to: nearest((it) => it.owner === null).at });
    } else if (builders.length > 0) {
      orders.push({ order: "expand", type: "tower", reserve: 50, units: idsOf(builders) });
    }
    if (turn === PACE) orders.push({ order: "recruit", type: "soldier", count: 4, at: home });
    if (turn === RECRUITS_FROM) {
      const middle = [world.grid.width >> 1, world.grid.height >> 1];
      orders.push(
        { order: "repeat", at: home, mix: MIX },
        { order: "rally", at: home, to: middle },
      );
    }
    const army = own.filter((unit) => unit.task !== "build" && !builders.includes(unit));
    if (turn >= ATTACKS_FROM && army.length > 0) {
      const { type, at } = nearest((it) => it.owner !== player && it.owner !== null);
      const units = idsOf(army);
      orders.push(
        type === "residential"
          ? { order: "advance", units, to: at }
          : { order: "attack", units, at },
      );
    }
    return { orders, memory: null };
  },
};
