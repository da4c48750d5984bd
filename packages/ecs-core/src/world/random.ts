/** The four words of an SFC32 generator. It uses whole numbers alone, so every engine agrees. */
export type Random = Int32Array;

const TWO_TO_THE_32 = 0x1_0000_0000;
const WARM_UP_DRAWS = 12;

/** Makes a generator from any whole numbers, such as a seed, a turn and a player. */
export function createRandom(...seeds: readonly number[]): Random {
  const random = new Int32Array(4);
  reseed(random, ...seeds);
  return random;
}

export function reseed(random: Random, ...seeds: readonly number[]): void {
  random.fill(1);
  for (const seed of seeds) {
    random[0] ^= seed;
    random[1] ^= Math.floor(seed / TWO_TO_THE_32);
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) nextWord(random);
  }
}

function nextWord(random: Random): number {
  const word = (random[0] + random[1] + random[3]) | 0;
  const third = random[2];
  random[0] = random[1] ^ (random[1] >>> 9);
  random[1] = third + (third << 3);
  random[2] = ((third << 21) | (third >>> 11)) + word;
  random[3] += 1;
  return word >>> 0;
}

/** From 0 up to, but not including, 1. */
export function randomFraction(random: Random): number {
  return nextWord(random) / TWO_TO_THE_32;
}

/** A whole number from `min` to `max`, both included. */
export function randomInt(random: Random, min: number, max: number): number {
  return min + Math.floor(randomFraction(random) * (max - min + 1));
}

export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomInt(random, 0, items.length - 1)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInt(random, 0, last);
    const item = result[last];
    result[last] = result[other];
    result[other] = item;
  }
  return result;
}
