import { createQuery, createWorld, trait } from "koota";
import type { Population } from "./population.ts";

const Place = trait({ x: 0, y: 0 });
const Velocity = trait({ x: 1, y: 1 });
const Charge = trait({ amount: 1 });
const movers = createQuery(Place, Velocity);
const charged = createQuery(Charge);

export function kootaPopulation(): Population {
  const world = createWorld();
  return {
    create(count) {
      for (let made = 0; made < count; made++) world.spawn(Place, Velocity);
      return world.query(movers).length;
    },
    move() {
      return world.query(movers).useStores(([{ x, y }, { x: across, y: down }], found) => {
        for (let index = 0; index < found.length; index++) {
          const id = found[index].id();
          x[id] += across[id];
          y[id] += down[id];
        }
      }).length;
    },
    attachAll() {
      for (const entity of world.query(movers)) entity.add(Charge);
      return world.query(charged).length;
    },
    detachAll() {
      for (const entity of world.query(charged)) entity.remove(Charge);
      return world.query(charged).length;
    },
    destroyAll() {
      for (const entity of world.query(movers)) entity.destroy();
      return world.query(movers).length;
    },
    distance: () =>
      world.query(movers).reduce((sum, entity) => {
        const { x = 0, y = 0 } = entity.get(Place) ?? {};
        return sum + x + y;
      }, 0),
  };
}
