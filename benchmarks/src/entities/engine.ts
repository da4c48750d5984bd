import { attach, createQuery, createWorld, despawn, detach, spawn } from "@salient/ecs-core";
import type { Population } from "./population.ts";

const PAIR = { x: Float64Array, y: Float64Array };

export function enginePopulation(): Population {
  const world = createWorld({
    grid: { shape: "square", width: 1, height: 1 },
    players: 1,
    seed: 1,
    components: { Place: PAIR, Velocity: PAIR, Charge: { amount: Float64Array } },
    archetypes: { mover: ["Place", "Velocity"] },
    tileComponents: {},
    state: {},
  });
  const { Place, Velocity, Charge } = world.components;
  const movers = createQuery(world, Place, Velocity);
  const charged = createQuery(world, Charge);
  return {
    create(count) {
      for (let made = 0; made < count; made++) {
        const entity = spawn(world, "mover");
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
        attach(world, entity, Charge);
        Charge.amount[entity] = 1;
      }
      return charged().length;
    },
    detachAll() {
      for (const entity of charged()) detach(world, entity, Charge);
      return charged().length;
    },
    destroyAll() {
      for (const entity of movers()) despawn(world, entity);
      return movers().length;
    },
    distance: () => movers().reduce((sum, entity) => sum + Place.x[entity] + Place.y[entity], 0),
  };
}
