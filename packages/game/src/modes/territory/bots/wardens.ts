// A building with anyone in it cannot be walked into, so one cheap unit keeps what a builder has won.
import { type Entity, unitsAt } from "@salient/ecs-core";
import { builderKind } from "./builders.ts";
import { gap } from "./maths.ts";
import type { OrderWriter } from "./order-writer.ts";
import type { Holding, Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** The player's buildings that earn, and that an enemy could soon walk into. */
function exposedBuildings({ profile, ownBuildings, enemyStacks }: Survey): Holding[] {
  if (!profile.postsWardens) return [];
  return ownBuildings.filter(
    (building) =>
      !building.isHq &&
      building.kind.type.captureTurns !== null &&
      building.kind.income > 0 &&
      enemyStacks.some(
        (foe) => foe.kind.captures && gap(foe, building) <= foe.kind.movement * WEIGHTS.wardenTurns,
      ),
  );
}

/** Keeps one cheap unit in each exposed building that has one, and returns those units. */
export function postWardens(survey: Survey, writer: OrderWriter): Entity[] {
  const { world, player, catalogue } = survey;
  const { Unit, Owner } = world.components;
  const exposed = exposedBuildings(survey);
  const dearest = exposed.length > 0 ? (builderKind(survey)?.price ?? 0) : 0;
  const wardens = exposed.flatMap(
    ({ tile }) =>
      unitsAt(world, tile).find(
        (unit) =>
          Owner.player[unit] === player && catalogue.units[Unit.type[unit]].price <= dearest,
      ) ?? [],
  );
  writer.command(wardens, { task: "hold", goal: survey.home.tile, slack: 0 });
  return wardens;
}
