// The crudest rush: all gold goes on one kind of unit, and every unit makes for the enemy's HQ.
import type { Bot } from "@salient/ecs-core";
import { territoryMode } from "../../mode.ts";
import type { TerritoryTypes } from "../../types.ts";

export function allIn(type: string): Bot<TerritoryTypes> {
  return {
    decide({ world, player }) {
      const { units, buildings, players } = territoryMode.describe(world, player);
      const [home, away] = [true, false].map(
        (isOwn) => buildings.find((it) => it.type === "hq" && (it.owner === player) === isOwn).at,
      );
      const cost = world.rules.units.find(({ id }) => id === type)?.cost ?? Infinity;
      const count = Math.floor(players[player].gold / cost);
      const idle = units.filter((unit) => unit.owner === player && unit.task === "idle");
      const orders = count > 0 ? [{ order: "recruit", type, count, at: home }] : [];
      for (const { id, type } of idle) {
        const units = [id];
        orders.push(
          type === "tank"
            ? { order: "attack", units, at: away }
            : { order: "advance", units, to: away },
        );
      }
      return { orders, memory: null };
    },
  };
}
