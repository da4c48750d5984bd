// Large marches. Each is set up through what the first release exported, so that it runs on both.
import {
  type Battlefield,
  type Cell,
  createRandom,
  type Entity,
  randomInt,
} from "@salient/ecs-core";
import { massBattle } from "@salient/game";
import { type Build, SEED, type Tables, tablesWithHp } from "../scenes.ts";

/** Makes the world, with its orders given. */
export type Crowd = (build: Build) => Battlefield;

export interface CrowdSize {
  readonly units: number;
  readonly side: number;
}

const TOUGHNESS = 6;
const STACK = 10;

/** Two armies that pass through each other, by `move` and by `advance`, to `lanes` goals each. */
export function inLanes(usual: Tables, size: CrowdSize, lanes: number): Crowd {
  const front = atFront(toughened(usual), size);
  return (build) => {
    const world = front(build);
    for (const player of [0, 1]) {
      const army = armyOf(world, player);
      for (let lane = 0; lane < lanes; lane++) {
        const x = Math.floor(size.side * (player === 0 ? 0.85 : 0.15));
        const y = Math.floor(((lane + 0.5) * size.side) / lanes);
        const units = army.filter((_, index) => index % lanes === lane);
        send(build, world, units, [x, y], lane % 2 === 0 ? "move" : "advance");
      }
    }
    return world;
  };
}

/** One player's stacks all over the map, which walk to its middle or each to a tile of its own. */
export function scattered(usual: Tables, { units, side }: CrowdSize, goals: "one" | "each"): Crowd {
  const tables = toughened(usual);
  return (build) => {
    const { core, mode } = build;
    const world = mode.createWorld({ tables, seed: SEED, setup: { size: [side, side] } });
    const random = createRandom(SEED);
    const emptyTile = (type?: number): number => {
      for (let tries = 0; tries < side * side; tries++) {
        const tile = randomInt(random, 0, side * side - 1);
        if (core.hasRoom(world, tile, 0, type) && core.headcountAt(world, tile) === 0) return tile;
      }
      throw new Error("The map has no room for the crowd.");
    };
    const size = Math.min(STACK, world.rules.stackLimit);
    const stacks = Array.from({ length: units / size }, (_, index) => {
      const type = index % world.rules.units.length;
      const tile = emptyTile(type);
      return Array.from({ length: size }, () => core.addUnit(world, type, 0, tile));
    });
    if (goals === "one") send(build, world, stacks.flat(), [side >> 1, side >> 1]);
    else
      for (const stack of stacks) send(build, world, stack, core.cellOf(world.grid, emptyTile()));
    return world;
  };
}

/** Units that may not share a tile, and all reach one goal in their first turn. */
export function pileUp(usual: Tables, { units, side }: CrowdSize): Crowd {
  const tables = toughened(usual);
  tables.rules.stackLimit = 1;
  for (const unit of Object.values(tables.units)) unit.movement = 1000;
  return scattered(tables, { units, side }, "one");
}

function toughened(usual: Tables): Tables {
  return tablesWithHp(usual, (hp) => hp * TOUGHNESS);
}

function atFront(tables: Tables, size: CrowdSize): Crowd {
  const setup = massBattle(tables, { ...size, layout: "front", seed: SEED });
  return ({ mode }) => mode.createWorld({ tables, setup, seed: SEED });
}

function armyOf(world: Battlefield, player: number): Entity[] {
  return world.units().filter((unit) => world.components.Owner.player[unit] === player);
}

function send(
  { core }: Build,
  world: Battlefield,
  army: readonly Entity[],
  to: Cell,
  order: "move" | "advance" = "move",
): void {
  const units = army.map((unit) => core.idOf(world, unit));
  const refusal = core.takeOrder(world, world.components.Owner.player[army[0]], {
    order,
    units,
    to,
  });
  if (refusal) throw new Error(`The march cannot be set up. ${refusal.reason}`);
}
