// Gives a world its own instance of the WebAssembly in this package's `kernel` folder.

import type { Column } from "../../world/columns.ts";
import { perWorld } from "../../world/per-world.ts";
import type { Battlefield } from "../battlefield.ts";
import { greatestReach } from "../rules.ts";
import { instantiate, type KernelExports } from "./instantiate.ts";
import { amountsFitInt32, type Layout, layOut, ROWS_PER_BATCH } from "./layout.ts";

export interface Kernel extends KernelExports {
  /** It holds until the next call. */
  readonly costs: Int32Array;
  readonly batch: {
    readonly archetypes: Uint8Array;
    readonly tiles: Int32Array;
    readonly hitPoints: Int32Array;
    readonly dead: Int32Array;
  };
}

/** `null` if the kernel cannot run here. */
export const kernelOf: (world: Battlefield) => Kernel | null = perWorld((world) => {
  const { addresses, bytes } = layOut(world);
  const instance = instantiate(bytes, { ...addresses, ...figuresOf(world) });
  if (!instance) return null;
  const { exports, buffer } = instance;
  moveIn(world, buffer, addresses);
  return {
    resolveFire: exports.resolveFire,
    harmUnits: exports.harmUnits,
    measureCosts: exports.measureCosts,
    costs: new Int32Array(buffer, addresses.costs, world.ground.moveCost.length),
    batch: {
      archetypes: new Uint8Array(buffer, addresses.archetypes, ROWS_PER_BATCH),
      tiles: new Int32Array(buffer, addresses.tiles, ROWS_PER_BATCH),
      hitPoints: new Int32Array(buffer, addresses.hitPoints, ROWS_PER_BATCH),
      dead: new Int32Array(buffer, addresses.dead, ROWS_PER_BATCH),
    },
  };
});

function figuresOf({ grid, players, rules, index }: Battlefield): Record<string, number> {
  return {
    mapWidth: grid.width,
    mapHeight: grid.height,
    players,
    slotsPerTile: index.stacks.slots,
    greatestReach: greatestReach(rules),
    entrench: rules.entrench,
    amountsFitInt32: Number(amountsFitInt32(rules)),
  };
}

/** Copies the world's arrays into the kernel's memory. Those that change stay there for good. */
function moveIn(world: Battlefield, buffer: ArrayBuffer, addresses: Layout["addresses"]): void {
  const { index, components, ground, rules } = world;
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
  moved(ground.moveCost, addresses.moveCost);
  moved(ground.exits, addresses.exits);
  stacks.stacks = moved(stacks.stacks, addresses.stacks);
  stacks.stackCount = moved(stacks.stackCount, addresses.stackCount);
  stacks.headcount = moved(stacks.headcount, addresses.headcount);
  stacks.holder = moved(stacks.holder, addresses.holder);
  index.newcomers = moved(index.newcomers, addresses.newcomers);
  index.rangeBonus = moved(index.rangeBonus, addresses.rangeBonus);
  index.defence = moved(index.defence, addresses.defence);
  components.Wounds.perUnit = moved(components.Wounds.perUnit, addresses.wounds);
}
