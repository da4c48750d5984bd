import type { World } from "./world.ts";

/** Working memory that a system makes for each world when it first needs it. It holds no state. */
export function perWorld<Of extends World, Value>(
  create: (world: Of) => Value,
): (world: Of) => Value {
  const values = new WeakMap<Of, Value>();
  return (world) => {
    let value = values.get(world);
    if (value === undefined) {
      value = create(world);
      values.set(world, value);
    }
    return value;
  };
}
