import type { Bench, Suite } from "../bench.ts";
import { enginePopulation } from "../entities/engine.ts";
import type { Population } from "../entities/population.ts";
import { type Figure, inSeconds, ratio } from "../figure.ts";
import { race } from "../measure.ts";

/**
 * Each returns what its queries found, which must be the whole population. A change is followed by
 * a query, so that a library which puts its bookkeeping off still pays for it.
 */
const MEASURES = {
  iterate: (population: Population): number => population.move(),
  "add and remove a component": (population: Population): number =>
    population.attachAll() - population.detachAll(),
  "create and destroy": (population: Population, size: number): number =>
    -population.destroyAll() + population.create(size),
};

/** The usual measures of an ECS, in time for each entity. */
export function entitySuites(size: number): Suite[] {
  return Object.entries(MEASURES).map(([name, measure]) => ({
    name: `entities, ${name}, for each of ${size.toLocaleString("en")}`,
    run({ peers }: Bench): Figure[] {
      const libraries = { engine: { population: enginePopulation }, ...peers };
      const runners = Object.entries(libraries).map(([label, library]) => {
        const population = library.population();
        population.create(size);
        const work = (): void => {
          if (measure(population, size) !== size) throw new Error(`${label} lost count.`);
        };
        return { label, work };
      });
      const times = race(runners).map(({ label, value }) => inSeconds(label, value / size));
      const [engine, ...others] = times;
      const [fastest] = others.toSorted((a, b) => a.value - b.value);
      return fastest
        ? [...times, ratio("engine against the fastest peer", fastest, engine)]
        : times;
    },
  }));
}
