import type { Battlefield } from "@salient/ecs-core";
import { World } from "miniplex";
import { type Contender, fightersOf } from "./contender.ts";
import { gridWithUnits } from "./scan-grid.ts";

interface Entity {
  readonly position: { x: number; y: number };
  readonly owner: number;
  readonly weapon: { damage: number; range: number };
  hp: number;
}

/** As its guide advises: queries are made once, and walked with `for...of`. */
export function miniplexCombat(source: Battlefield): Contender {
  const grid = gridWithUnits(source);
  const world = new World<Entity>();
  const entities = fightersOf(source).map(({ x, y, owner, damage, range, hp }) =>
    world.add({ position: { x, y }, owner, weapon: { damage, range }, hp }),
  );
  const full = entities.map(({ hp }) => hp);
  const shooters = world.with("position", "owner", "weapon").connect();
  const victims = world.with("position", "hp").connect();
  return {
    fight(): void {
      for (const { position, owner, weapon } of shooters) {
        grid.fire(position.x, position.y, owner, weapon.range, weapon.damage);
      }
      for (const victim of victims) victim.hp -= grid.woundAt(victim.position.x, victim.position.y);
      grid.endTurn();
    },
    heal(): void {
      for (const [index, entity] of entities.entries()) entity.hp = full[index];
    },
    hitPoints: () => entities.map(({ hp }) => hp),
  };
}
