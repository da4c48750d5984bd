import type { Battlefield } from "@salient/ecs-core";
import { sumOf } from "./maths.ts";

/** What is worked out from a world's rules and terrain, and kept until the terrain changes. */
export function perTerrain<Value>(
  create: (world: Battlefield) => Value,
): (world: Battlefield) => Value {
  const kept = new WeakMap<Battlefield, { version: number; value: Value }>();
  return (world) => {
    const version = sumOf(world.grounds, (ground) => ground.version);
    let entry = kept.get(world);
    if (entry?.version !== version) {
      entry = { version, value: create(world) };
      kept.set(world, entry);
    }
    return entry.value;
  };
}
