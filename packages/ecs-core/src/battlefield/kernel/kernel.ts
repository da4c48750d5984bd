// Gives a world its own instance of the WebAssembly in this package's `kernel` folder.

import type { Ground } from "../../grid/ground.ts";
import type { Obstacles } from "../../grid/steps.ts";
import type { Column } from "../../typed-arrays.ts";
import { greatestReach } from "../rules.ts";
import { instantiate, type KernelExports } from "./instantiate.ts";
import {
  amountsFitInt32,
  type KernelHost,
  type Layout,
  layOut,
  PATH_ROOM,
  ROWS_PER_BATCH,
} from "./layout.ts";

export interface Kernel extends Omit<KernelExports, "clearFields" | "spreadDistances"> {
  /** The widest diamond that its table has room for. */
  readonly reach: number;
  clearFields(ground: Ground, obstacles: Obstacles, isShort: boolean, lowBits: number): void;
  /** Lowers each distance to what its neighbours offer. The map must be 16 tiles wide or more. */
  spreadDistances(distances: Uint8Array): void;
  /** What `tracePaths` reads, beside the batch's `tiles`, and what it writes. */
  readonly paths: Readonly<
    Record<"points" | "starts" | "steps" | "tiles" | "costs", Int32Array>
  > & {
    readonly endings: Int8Array;
  };
  readonly batch: {
    readonly archetypes: Uint8Array;
    readonly tiles: Int32Array;
    readonly hitPoints: Int32Array;
    readonly dead: Int32Array;
  };
  readonly rings: Readonly<Record<"x" | "y" | "inner" | "outer", Int16Array>> & {
    readonly values: Float64Array;
  };
}

/** `null` if the kernel cannot run here. A greater `reach` than before moves the world to a new one. */
export function kernelOf(
  world: KernelHost & { index: { kernel?: Kernel | null } },
  reach = 0,
): Kernel | null {
  const { index } = world;
  if (index.kernel === undefined || (index.kernel !== null && index.kernel.reach < reach)) {
    index.kernel = createKernel(world, Math.max(reach, greatestReach(world.rules)));
  }
  return index.kernel;
}

function createKernel(world: KernelHost, reach: number): Kernel | null {
  const { addresses, bytes } = layOut(world, reach);
  const instance = instantiate(bytes, { ...addresses, ...figuresOf(world), greatestReach: reach });
  if (!instance) return null;
  const { exports, buffer } = instance;
  moveIn(world, buffer, addresses);
  const memory = new Uint8Array(buffer);
  const shorts = (address: number): Int16Array => new Int16Array(buffer, address, ROWS_PER_BATCH);
  const ints = (address: number): Int32Array => new Int32Array(buffer, address, ROWS_PER_BATCH);
  return {
    ...exports,
    reach,
    clearFields({ moveCost }, { holder, player }, isShort, lowBits) {
      memory.set(moveCost, addresses.moveCost);
      memory.set(holder, addresses.obstacles);
      exports.clearFields(isShort, player, lowBits);
    },
    spreadDistances(distances) {
      memory.set(distances, addresses.distances);
      exports.spreadDistances();
      distances.set(memory.subarray(addresses.distances, addresses.distances + distances.length));
    },
    paths: {
      points: ints(addresses.points),
      starts: ints(addresses.pathStarts),
      steps: ints(addresses.pathSteps),
      endings: new Int8Array(buffer, addresses.endings, ROWS_PER_BATCH),
      tiles: new Int32Array(buffer, addresses.pathTiles),
      costs: new Int32Array(buffer, addresses.pathCosts),
    },
    batch: {
      archetypes: new Uint8Array(buffer, addresses.archetypes, ROWS_PER_BATCH),
      tiles: ints(addresses.tiles),
      hitPoints: ints(addresses.hitPoints),
      dead: ints(addresses.dead),
    },
    rings: {
      x: shorts(addresses.xs),
      y: shorts(addresses.ys),
      inner: shorts(addresses.innerRadii),
      outer: shorts(addresses.outerRadii),
      values: new Float64Array(buffer, addresses.values, ROWS_PER_BATCH),
    },
  };
}

function figuresOf({ grid, players, rules, index }: KernelHost): Record<string, number> {
  return {
    mapWidth: grid.width,
    mapHeight: grid.height,
    players,
    pathRoom: PATH_ROOM,
    slotsPerTile: index.stacks.slots,
    entrench: rules.entrench,
    amountsFitInt32: Number(amountsFitInt32(rules)),
  };
}

/** Copies the world's arrays into the kernel's memory. Those that change stay there for good. */
function moveIn(world: KernelHost, buffer: ArrayBuffer, addresses: Layout["addresses"]): void {
  const { index, components, rules } = world;
  const { stacks } = index;
  const moved = <Of extends Column>(array: Of, address: number): Of => {
    const Type = array.constructor as new (...where: [ArrayBuffer, number, number]) => Of;
    const view = new Type(buffer, address, array.length);
    view.set(array);
    return view;
  };
  moved(
    Int32Array.from(rules.units.flatMap(({ damage, range }) => [damage, range])),
    addresses.weapons,
  );
  stacks.stacks = moved(stacks.stacks, addresses.stacks);
  stacks.stackCount = moved(stacks.stackCount, addresses.stackCount);
  stacks.headcount = moved(stacks.headcount, addresses.headcount);
  stacks.holder = moved(stacks.holder, addresses.holder);
  index.newcomers = moved(index.newcomers, addresses.newcomers);
  index.rangeBonus = moved(index.rangeBonus, addresses.rangeBonus);
  index.defence = moved(index.defence, addresses.defence);
  components.Wounds.perUnit = moved(components.Wounds.perUnit, addresses.wounds);
}
