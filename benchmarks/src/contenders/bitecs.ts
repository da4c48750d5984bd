import type { Battlefield } from "@salient/ecs-core";
import { addEntity, createWorld, query } from "bitecs";
import { type Contender, fightersOf } from "./contender.ts";
import { gridWithUnits } from "./scan-grid.ts";

/** The library that the engine is built on, used plainly: typed columns, and a query for each loop. */
export function bitecsCombat(source: Battlefield): Contender {
  const grid = gridWithUnits(source);
  const fighters = fightersOf(source);
  const [x, y, player, damage, range, hp] = Array.from(
    { length: 6 },
    () => new Int32Array(fighters.length + 1),
  );
  const [Position, Owner, Weapon, Health] = [{ x, y }, { player }, { damage, range }, { hp }];
  const world = createWorld();
  const entities = fighters.map((fighter) => {
    const id = addEntity(world, Position, Owner, Weapon, Health);
    [x[id], y[id], player[id]] = [fighter.x, fighter.y, fighter.owner];
    [damage[id], range[id], hp[id]] = [fighter.damage, fighter.range, fighter.hp];
    return id;
  });
  const full = hp.slice();
  return {
    fight(): void {
      for (const id of query(world, [Position, Owner, Weapon])) {
        grid.fire(x[id], y[id], player[id], range[id], damage[id]);
      }
      for (const id of query(world, [Position, Health])) hp[id] -= grid.woundAt(x[id], y[id]);
      grid.endTurn();
    },
    heal: () => hp.set(full),
    hitPoints: () => entities.map((id) => hp[id]),
  };
}
