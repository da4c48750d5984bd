import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { aboutBuilding, removeBuilding } from "../../pieces.ts";
import { unitsWithTask } from "../../tasks.ts";
import { buildingAt, buildingTypeOf, reaches } from "../../tiles.ts";

/** The damage aimed at each building. */
export type Sieges = ReadonlyMap<Entity, number>;

/** The units that put their damage on a building this turn. */
export function findBesiegers(world: Battlefield): Entity[] {
  const { Position, Unit } = world.components;
  return unitsWithTask(world, Task.attack).filter((unit) =>
    reaches(world, unit, Position.tile[unit], Unit.goal[unit]),
  );
}

export function aimSieges(world: Battlefield, besiegers: readonly Entity[]): Sieges {
  const { Position, Unit, Damage, Owner } = world.components;
  const sieges = new Map<Entity, number>();
  for (const unit of besiegers) {
    const building = buildingAt(world, Unit.goal[unit]);
    sieges.set(building, (sieges.get(building) ?? 0) + Damage.amount[unit]);
    world.events?.push({
      type: "besieged",
      from: Position.tile[unit],
      at: Unit.goal[unit],
      owner: Owner.player[unit],
      unitType: Unit.type[unit],
      damage: Damage.amount[unit],
    });
  }
  return sieges;
}

/** What a building loses in a turn under this much fire. */
export function siegeDamage(world: Battlefield, building: Entity, incoming: number): number {
  return Math.max(0, incoming - buildingTypeOf(world, building).defence);
}

export function harmBuildings(world: Battlefield, sieges: Sieges): void {
  const { hp } = world.components.Health;
  for (const [building, incoming] of sieges) {
    const lost = Math.min(hp[building], siegeDamage(world, building, incoming));
    hp[building] -= lost;
    world.events?.push({ type: "building-hit", incoming, lost, ...aboutBuilding(world, building) });
    if (hp[building] === 0) removeBuilding(world, building, "destroyed");
  }
}
