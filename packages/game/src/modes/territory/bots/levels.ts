import { type Bot, type BotLevel, cellOf, idOf, Task } from "@salient/ecs-core";
import type { TerritoryTypes } from "../types.ts";

/** Buys the cheapest unit, and sends every idle one at an enemy HQ. */
const rusher: Bot<TerritoryTypes> = {
  decide({ world, player }) {
    const { Building, Owner, Position, Unit } = world.components;
    const hqs = world.buildings().filter((piece) => Building.type[piece] === world.rules.hq);
    const [home] = hqs.filter((hq) => Owner.player[hq] === player);
    const [target] = hqs.filter((hq) => Owner.player[hq] !== player);
    const [cheapest] = world.rules.units.toSorted((a, b) => a.cost - b.cost);
    const units = world
      .units()
      .filter((unit) => Owner.player[unit] === player && Unit.task[unit] === Task.idle)
      .map((unit) => idOf(world, unit));
    return {
      memory: null,
      orders: [
        { order: "recruit", type: cheapest.id, at: cellOf(world.grid, Position.tile[home]) },
        { order: "advance", units, to: cellOf(world.grid, Position.tile[target]) },
      ],
    };
  },
};

export const bots: Record<BotLevel, Bot<TerritoryTypes>> = {
  easy: rusher,
  normal: rusher,
  hard: rusher,
};
