import { addComponent, addEntity, createWorld, query, removeComponent, removeEntity } from "bitecs";
import type { Population } from "./population.ts";

/** Its columns are the user's own, and do not grow. */
const ROWS = 200_000;

export function bitecsPopulation(): Population {
  const world = createWorld();
  const [Place, Velocity] = [0, 1].map(() => ({
    x: new Float64Array(ROWS),
    y: new Float64Array(ROWS),
  }));
  const Charge = { amount: new Float64Array(ROWS) };
  const movers = (): ReturnType<typeof query> => query(world, [Place, Velocity]);
  const charged = (): ReturnType<typeof query> => query(world, [Charge]);
  return {
    create(count) {
      for (let made = 0; made < count; made++) {
        const entity = addEntity(world, Place, Velocity);
        Place.x[entity] = 0;
        Place.y[entity] = 0;
        Velocity.x[entity] = 1;
        Velocity.y[entity] = 1;
      }
      return movers().length;
    },
    move() {
      const found = movers();
      const [{ x, y }, { x: across, y: down }] = [Place, Velocity];
      for (let index = 0; index < found.length; index++) {
        const entity = found[index];
        x[entity] += across[entity];
        y[entity] += down[entity];
      }
      return found.length;
    },
    attachAll() {
      for (const entity of movers()) {
        addComponent(world, entity, Charge);
        Charge.amount[entity] = 1;
      }
      return charged().length;
    },
    detachAll() {
      for (const entity of charged()) removeComponent(world, entity, Charge);
      return charged().length;
    },
    destroyAll() {
      for (const entity of movers()) removeEntity(world, entity);
      return movers().length;
    },
    distance: () => [...movers()].reduce((sum, at) => sum + Place.x[at] + Place.y[at], 0),
  };
}
