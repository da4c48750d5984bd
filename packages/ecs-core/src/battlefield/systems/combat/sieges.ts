import { distance } from "../../../grid/grid.ts";
import type { Entity } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { Task } from "../../components.ts";
import { hasMoved } from "../../piece-index.ts";
import { aboutBuilding, removeBuilding } from "../../pieces.ts";
import { listPositions, type Positions } from "../../positions.ts";
import { hasTarget, type Shooter, shooterAt } from "../../targets.ts";
import { unitsWithTask } from "../../tasks.ts";
import { buildingAt, buildingTypeOf, isSite } from "../../tiles.ts";
import { times } from "../../traits.ts";
import type { Squads } from "./squads.ts";

/** The damage aimed at each building. */
export type Sieges = ReadonlyMap<Entity, { plain: number; piercing: number }>;

/** The units that put their damage on a building this turn. */
export function findBesiegers(world: Battlefield): Entity[] {
  const attackers = unitsWithTask(world, Task.attack);
  if (attackers.length === 0) return attackers;
  const { Unit, Wounds } = world.components;
  const { returnFire, units } = world.traits;
  let positions: Positions | undefined;
  return attackers.filter((unit) => {
    const shooter = shooterOf(world, unit);
    const away = distance(world.grid, shooter.from, Unit.goal[unit]);
    if (away > shooter.reach || away < units[shooter.unitType].minRange) return false;
    if (!returnFire || Wounds.perUnit[shooter.from] === 0) return true;
    positions ??= listPositions(world);
    return !hasTarget(world, positions, shooter);
  });
}

/** As it fires in this turn: not dug in, if it has just walked. */
function shooterOf(world: Battlefield, unit: Entity): Shooter {
  const shooter = shooterAt(world, unit, world.components.Position.tile[unit]);
  const { dugInRange } = world.traits.units[shooter.unitType];
  const isLimbered = dugInRange > 0 && hasMoved(world.index, unit);
  return isLimbered ? { ...shooter, reach: shooter.reach - dugInRange } : shooter;
}

/** Without `squads`, no aura bears on damage. */
export function aimSieges(
  world: Battlefield,
  besiegers: readonly Entity[],
  squads: Squads | null,
): Sieges {
  const { Position, Unit, Damage, Owner } = world.components;
  const sieges = new Map<Entity, { plain: number; piercing: number }>();
  for (const unit of besiegers) {
    const building = buildingAt(world, Unit.goal[unit]);
    const { versusBuilding, pierce } = world.traits.units[Unit.type[unit]];
    const damage = times(
      squads ? squads.damage[squads.squadOf[unit]] : Damage.amount[unit],
      versusBuilding,
    );
    const fire = sieges.get(building) ?? { plain: 0, piercing: 0 };
    if (pierce) fire.piercing += damage;
    else fire.plain += damage;
    sieges.set(building, fire);
    world.events?.push({
      type: "besieged",
      from: Position.tile[unit],
      at: Unit.goal[unit],
      owner: Owner.player[unit],
      unitType: Unit.type[unit],
      damage,
    });
  }
  return sieges;
}

/** What a building loses in a turn under this much plain and piercing fire. */
export function siegeDamage(
  world: Battlefield,
  building: Entity,
  incoming: number,
  piercing = 0,
): number {
  const defence = isSite(world, building) ? 0 : buildingTypeOf(world, building).defence;
  return Math.max(0, incoming - defence) + piercing;
}

export function harmBuildings(world: Battlefield, sieges: Sieges): void {
  const { hp } = world.components.Health;
  for (const [building, { plain, piercing }] of sieges) {
    const lost = Math.min(hp[building], siegeDamage(world, building, plain, piercing));
    const incoming = plain + piercing;
    hp[building] -= lost;
    world.events?.push({ type: "building-hit", incoming, lost, ...aboutBuilding(world, building) });
    if (hp[building] === 0) removeBuilding(world, building, "destroyed");
  }
}
