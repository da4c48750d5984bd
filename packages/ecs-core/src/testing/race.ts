import * as z from "zod";
import * as core from "../index.ts";

/** The smallest game: each player's runner is sent forward, and a die adds to the distance. */
export function createRace(turns = "simultaneous") {
  const bot = {
    decide: ({ memory }) => ({ orders: [{ order: "run", by: 1 }], memory: memory + 1 }),
  };
  return {
    id: "race",
    name: "Race",
    turns,
    defaultTables: {},
    schemas: {
      tables: z.object({}),
      setup: z.object({}),
      order: z.strictObject({ order: z.literal("run"), by: z.int() }),
    },
    createWorld({ seed }) {
      const world = core.createWorld({
        grid: { shape: "square", width: 50, height: 1 },
        players: 2,
        seed,
        components: { Position: core.Position, Owner: core.Owner, Health: core.Health },
        archetypes: { runner: ["Position", "Owner"], crate: ["Position", "Health"] },
        tileComponents: { Terrain: core.Terrain },
        state: { energy: [30, 30] },
      });
      for (const player of [0, 1]) {
        const runner = core.spawn(world, "runner");
        world.components.Owner.player[runner] = player;
      }
      return Object.assign(world, { runners: core.createQuery(world, world.components.Owner) });
    },
    activePlayers: (world) => (turns === "alternating" ? [world.turnsPlayed % 2] : [0, 1]),
    applyOrder(world, player, { by }) {
      if (by > world.state.energy[player]) return { code: "tired", reason: "Too tired." };
      world.state.energy[player] -= by;
      world.components.Position.tile[world.runners()[player]] += by;
      return null;
    },
    systems: [
      (world) => {
        const { Position, Owner } = world.components;
        for (const runner of world.runners()) {
          Position.tile[runner] += core.randomInt(world.random, 0, 3);
          world.events?.push({ type: "ran", to: Position.tile[runner] });
          if (Position.tile[runner] >= 40)
            world.outcome = { winner: Owner.player[runner], reason: "first" };
        }
      },
    ],
    describe: (world) => ({ energy: world.state.energy }),
    standings: (world) => world.state.energy.map((energy) => ({ energy })),
    bots: { easy: bot, normal: bot, hard: bot },
  };
}

export const raceConfig = { tables: {}, setup: {}, seed: 1 };
