import * as core from "@salient/ecs-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { newMatch } from "../testing/battle.ts";

/** Tile by tile, as the rules word it. */
function ownerOf(world, tile) {
  const { Position, Owner } = world.components;
  const claims = world
    .buildings()
    .map((building) => ({
      owner: Owner.player[building],
      radius: core.buildingTypeOf(world, building).territoryRadius,
      away: core.distance(world.grid, Position.tile[building], tile),
    }))
    .filter(({ owner, radius, away }) => owner !== core.NOBODY && away <= radius);
  const nearest = Math.min(...claims.map(({ away }) => away));
  const owners = claims.filter(({ away }) => away === nearest).map(({ owner }) => owner);
  const isOneTeam = new Set(owners.map((owner) => world.teams[owner])).size === 1;
  return isOneTeam && world.ground.moveCost[tile] > 0 ? Math.min(...owners) : core.NOBODY;
}

it("gives each tile to the nearest building that covers it, be they few and small or many and wide", () => {
  const radius = fc.constantFrom(0, 2, 7, 100);
  const property = fc.property(
    fc.nat(),
    radius,
    radius,
    fc.nat(40),
    fc.boolean(),
    (seed, tower, bunker, count, hasTeams) => {
      const mod = {
        buildings: { tower: { territoryRadius: tower }, bunker: { territoryRadius: bunker } },
      };
      const { world } = newMatch({
        seed,
        mod,
        size: [15, 15],
        players: [{ team: 1 }, {}, { team: hasTeams ? 1 : 2 }],
      });
      const random = core.createRandom(seed);
      for (const tile of core.shuffled(random, core.allTiles(world.grid)).slice(0, count)) {
        const isFree =
          core.buildingAt(world, tile) === core.NO_ENTITY && core.hasRoom(world, tile, core.NOBODY);
        if (isFree)
          core.addBuilding(world, core.randomInt(random, 1, 2), core.randomInt(random, 0, 2), tile);
      }
      expect([...core.territoryMap(world)]).toEqual(
        core.allTiles(world.grid).map((tile) => ownerOf(world, tile)),
      );
    },
  );
  fc.assert(property, { seed: 3, numRuns: 40 });
});
