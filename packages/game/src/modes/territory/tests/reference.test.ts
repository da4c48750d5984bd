import * as core from "@salient/ecs-core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { territoryMode } from "../mode.ts";
import { newMatch } from "../testing/battle.ts";
import { randomOrders } from "../testing/random-play.ts";
import { randomTraits } from "../testing/random-traits.ts";
import { referenceCombat } from "../testing/reference-combat.ts";

const battles = fc.record({
  seed: fc.nat(),
  side: fc.constantFrom(9, 14, 26),
  players: fc.constantFrom(2, 4),
  units: fc.constantFrom(8, 40, 160),
  hasTraits: fc.constantFrom(true, true, true, false),
  hasVeterans: fc.boolean(),
  events: fc.boolean(),
});

function createBattle({ seed, side, players, units, hasTraits, hasVeterans }) {
  const mod = hasTraits ? randomTraits(seed) : {};
  const match = newMatch({
    seed,
    mod,
    size: [side, side],
    players: Array(players).fill({ gold: 5000 }),
  });
  const { world } = match;
  const random = core.createRandom(seed);
  const below = (limit) => core.randomInt(random, 0, limit - 1);
  for (let tries = 0; tries < units; tries++) {
    const [tile, type] = [below(side * side), below(world.rules.units.length)];
    const owner = Math.max(core.occupantAt(world, tile), 0) || below(players);
    for (let count = below(3); count >= 0 && core.hasRoom(world, tile, owner, type); count--) {
      const unit = core.addUnit(world, type, owner, tile);
      if (!hasVeterans || below(3) > 0) continue;
      core.setDamage(world, unit, below(9000));
      core.setRange(world, unit, below(25));
    }
  }
  return match;
}

/** The world's pieces as the reference takes them. `tilesBefore` has each unit's tile at the turn's start, by id. */
function piecesOf(world, tables, tilesBefore) {
  const { Position, Owner, Health, Damage, Unit, Building, Wounds } = world.components;
  const pieceOf = (entity, { id: type }) => {
    const [x, y] = core.cellOf(world.grid, Position.tile[entity]);
    const terrain = core.terrainAt(world, Position.tile[entity]).id;
    const id = core.idOf(world, entity);
    return { id, type, x, y, terrain, owner: Owner.player[entity], hp: BigInt(Health.hp[entity]) };
  };
  const buildings = world.buildings().map((entity) => {
    const piece = pieceOf(entity, core.buildingTypeOf(world, entity));
    const built = Building.builtInTurn[entity];
    const isSite =
      built > 0 && core.currentTurn(world) < built + (tables.buildings[piece.type].buildTurns ?? 0);
    return { ...piece, isSite, tile: Position.tile[entity] };
  });
  const units = world.units().map((entity) => ({
    ...pieceOf(entity, world.rules.units[Unit.type[entity]]),
    damage: BigInt(Damage.amount[entity]),
    range: Damage.range[entity],
    hasMoved: tilesBefore.get(core.idOf(world, entity)) !== Position.tile[entity],
    wasHurtHere: Wounds.perUnit[Position.tile[entity]] > 0,
    besieges:
      Unit.task[entity] === core.Task.attack &&
      buildings.find(({ tile }) => tile === Unit.goal[entity]),
  }));
  return [units, buildings];
}

const healthOf = (pieces) =>
  pieces.flat().flatMap(({ id, hp }) => (hp > 0n ? [`${id}: ${hp}`] : []));

it("fights as a plain reference does, under any traits, in the kernel and out of it", () => {
  const used = { kernel: 0, plain: 0, deaths: 0 };
  const property = fc.property(battles, (battle) => {
    const {
      world,
      config: { tables },
    } = createBattle(battle);
    const nextOrders = randomOrders(battle.seed);
    let tilesBefore = new Map();
    const noteTiles = () => {
      tilesBefore = new Map(
        world.units().map((unit) => [core.idOf(world, unit), world.components.Position.tile[unit]]),
      );
    };
    const comparedCombat = () => {
      const expected = piecesOf(world, tables, tilesBefore);
      referenceCombat(tables, ...expected);
      core.combat(world);
      expect(healthOf(piecesOf(world, tables, tilesBefore))).toEqual(healthOf(expected));
      used.deaths += expected[0].length - world.units().length;
    };
    const systems = territoryMode.systems.map((system) =>
      system === core.combat ? comparedCombat : system,
    );
    const mode = { ...territoryMode, systems: [noteTiles, ...systems] };
    while (world.turnsPlayed < 5 && !world.outcome) {
      core.resolveTurn(mode, world, { orders: nextOrders(world, 40) }, { events: battle.events });
    }
    used[world.index.kernel ? "kernel" : "plain"]++;
  });
  fc.assert(property, { seed: 13, numRuns: 40 });
  expect(Math.min(...Object.values(used))).toBeGreaterThan(5);
});
