import { createRandom, randomFraction, randomInt, randomItem } from "@salient/ecs-core";

/** The choices of one trial. They follow from the seeds alone, so a failure can be had again. */
export function createDice(...seeds) {
  const random = createRandom(...seeds);
  return {
    fraction: () => randomFraction(random),
    int: (min, max) => randomInt(random, min, max),
    oneIn: (odds) => randomInt(random, 1, odds) === 1,
    pick: (items) => randomItem(random, items),
    /** From `min` to `max` things. */
    some: (min, max, make) => Array.from({ length: randomInt(random, min, max) }, make),
  };
}
