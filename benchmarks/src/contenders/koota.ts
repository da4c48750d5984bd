import type { Battlefield } from "@salient/ecs-core";
import { createQuery, createWorld, trait } from "koota";
import { type Contender, fightersOf } from "./contender.ts";
import { gridWithUnits } from "./scan-grid.ts";

const Position = trait({ x: 0, y: 0 });
const Owner = trait({ player: 0 });
const Weapon = trait({ damage: 0, range: 0 });
const Health = trait({ hp: 0 });
const shooters = createQuery(Position, Owner, Weapon);
const victims = createQuery(Position, Health);

/** As its guide advises: queries are made once, and `useStores` gives the raw columns. */
export function kootaCombat(source: Battlefield): Contender {
  const grid = gridWithUnits(source);
  const world = createWorld();
  const fighters = fightersOf(source);
  const entities = fighters.map(({ x, y, owner, damage, range, hp }) =>
    world.spawn(
      Position({ x, y }),
      Owner({ player: owner }),
      Weapon({ damage, range }),
      Health({ hp }),
    ),
  );
  const full = fighters.map(({ hp }) => hp);
  return {
    fight(): void {
      world.query(shooters).useStores(([{ x, y }, { player }, { range, damage }], found) => {
        for (let index = 0; index < found.length; index++) {
          const id = found[index].id();
          grid.fire(x[id], y[id], player[id], range[id], damage[id]);
        }
      });
      world.query(victims).useStores(([{ x, y }, { hp }], found) => {
        for (let index = 0; index < found.length; index++) {
          const id = found[index].id();
          hp[id] -= grid.woundAt(x[id], y[id]);
        }
      });
      grid.endTurn();
    },
    heal(): void {
      for (const [index, entity] of entities.entries()) entity.set(Health, { hp: full[index] });
    },
    hitPoints: () => entities.map((entity) => entity.get(Health)?.hp ?? 0),
    dispose: () => world.destroy(),
  };
}
