import { World } from "miniplex";
import type { Population } from "./population.ts";

interface Entity {
  readonly place: { x: number; y: number };
  readonly velocity: { x: number; y: number };
  charge?: number;
}

export function miniplexPopulation(): Population {
  const world = new World<Entity>();
  const movers = world.with("place", "velocity").connect();
  const charged = world.with("charge").connect();
  return {
    create(count) {
      for (let made = 0; made < count; made++) {
        world.add({ place: { x: 0, y: 0 }, velocity: { x: 1, y: 1 } });
      }
      return movers.size;
    },
    move() {
      for (const { place, velocity } of movers.entities) {
        place.x += velocity.x;
        place.y += velocity.y;
      }
      return movers.size;
    },
    attachAll() {
      for (const entity of movers) world.addComponent(entity, "charge", 1);
      return charged.size;
    },
    detachAll() {
      for (const entity of charged) world.removeComponent(entity, "charge");
      return charged.size;
    },
    destroyAll() {
      for (const entity of movers) world.remove(entity);
      return movers.size;
    },
    distance: () => movers.entities.reduce((sum, { place }) => sum + place.x + place.y, 0),
  };
}
