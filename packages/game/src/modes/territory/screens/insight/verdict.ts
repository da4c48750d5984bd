// Puts a forecast into words.
import {
  type Battlefield,
  buildingAt,
  buildingTypeOf,
  defenceAt,
  type Entity,
  hasFog,
  headcountAt,
  isSite,
  NO_ENTITY,
  occupantAt,
  Task,
  type Tile,
  unitsAt,
} from "@salient/ecs-core";
import { siegeBy } from "../command/firepower.ts";
import { armyOf } from "../command/pieces.ts";
import { canCapture, traitsOfUnit } from "../command/roster.ts";
import { isFriend } from "../command/sides.ts";
import { counted, figure, points, roughly } from "../words.ts";
import type { Forecast } from "./forecast.ts";

export interface Verdict {
  readonly tone: "good" | "bad" | "plain";
  /** A few words, to stand over the tile. */
  readonly caption: string;
  readonly sentences: readonly string[];
}

/** An order that may lead to a fight. */
export interface Venture {
  readonly world: Battlefield;
  readonly player: number;
  readonly units: readonly Entity[];
  readonly target: Tile;
  readonly isSiege: boolean;
}

function absorbed(whose: string, defence: number, incoming: number): string {
  const all = `all ${points(incoming)} of your damage`;
  if (incoming > defence) return `${whose} cover and defence absorb ${all}.`;
  const fact = `${whose} defence of ${points(defence)} absorbs ${all}`;
  return `${fact}. You need more than ${points(defence)} in one turn.`;
}

/** A warning if all who have been told to attack the building could not scratch it together. */
export function futileSiege(world: Battlefield, player: number | null, tile: Tile): string | null {
  const building = buildingAt(world, tile);
  const { task, goal } = world.components.Unit;
  const besiegers = armyOf(world, player).filter(
    (unit) => task[unit] === Task.attack && goal[unit] === tile,
  );
  if (building === NO_ENTITY || besiegers.length === 0) return null;
  const { incoming, lost } = siegeBy(world, besiegers, building);
  return lost > 0 ? null : absorbed("Its", buildingTypeOf(world, building).defence, incoming);
}

/** `null` if nothing worth telling would happen. */
export function judge(venture: Venture, forecast: Forecast): Verdict | null {
  const { world, isSiege } = venture;
  const { incoming, dealt, kills, losses, taken, turns, ending } = forecast;
  const within = `in ${counted(turns, "turn")}`;
  const toll = tollOf(world, forecast);
  const defence = incoming > 0 ? defenceOf(venture) : 0;
  if (incoming > 0 && dealt === 0 && ending !== "captured") {
    const reason = absorbed(isSiege ? "Its" : "Their", defence, incoming);
    return { tone: "bad", caption: "No damage", sentences: [reason, ...toll] };
  }
  if (isHarmless(venture))
    return {
      tone: "bad",
      caption: "No damage",
      sentences: ["None of these can harm them.", ...toll],
    };
  const sentences = [...(dealt > 0 ? [volleyOf(venture, forecast, defence)] : []), ...toll];
  const left = world.rules.turnLimit - world.turnsPlayed;
  if (turns > left && (ending === "destroyed" || ending === "captured")) {
    const reason = `It would take ${counted(turns, "turn")}, and the match ends in ${left}.`;
    return { tone: "bad", caption: "Too late", sentences: [reason] };
  }
  switch (ending) {
    case "destroyed":
      return { tone: "good", caption: `Falls ${within}`, sentences };
    case "captured":
      return { tone: "good", caption: `Captured ${within}`, sentences };
    case "wiped-out":
      return { tone: "bad", caption: `All lost ${within}`, sentences };
    default: {
      if (dealt + kills + taken === 0) return noCapture(venture);
      const gain = forecast.killsWorth - forecast.lossesWorth;
      const tone = gain < 0 ? "bad" : gain > 0 ? "good" : "plain";
      const isBattering = isSiege && dealt > 0;
      const caption = isBattering ? `${points(dealt)} a turn` : `Kill ${kills}, lose ${losses}`;
      return { tone, caption, sentences };
    }
  }
}

/** Whether enemies stand on the target, and none of the units' fire counts against them. */
function isHarmless({ world, player, units, target, isSiege }: Venture): boolean {
  const enemies =
    isSiege || isFriend(world, player, occupantAt(world, target)) ? [] : unitsAt(world, target);
  const canHarm = (enemy: Entity): boolean =>
    units.some((unit) => traitsOfUnit(world, unit).versus[traitsOfUnit(world, enemy).class] > 0);
  return enemies.length > 0 && !enemies.some(canHarm);
}

function noCapture({ world, player, units, target, isSiege }: Venture): Verdict | null {
  const building = buildingAt(world, target);
  const isPrize =
    building !== NO_ENTITY && !isFriend(world, player, world.components.Owner.player[building]);
  if (isSiege || !isPrize || canCapture(world, units)) return null;
  const able = world.rules.units.filter((_, row) => world.traits.units[row].captures);
  const sentences =
    able.length > 0 ? [`These can: ${able.map(({ name }) => name).join(", ")}.`] : [];
  return { tone: "bad", caption: "Cannot capture", sentences };
}

function volleyOf(
  { world, units }: Venture,
  { incoming, dealt }: Forecast,
  defence: number,
): string {
  if (world.traits.hasPlainFire)
    return `Up to ${points(incoming)} damage a turn, less ${points(defence)} defence.`;
  return defence > 0 && units.every((unit) => traitsOfUnit(world, unit).pierce)
    ? `Up to ${roughly(dealt)} damage a turn, through any defence.`
    : `Up to ${roughly(dealt)} damage a turn gets through.`;
}

function defenceOf({ world, target, isSiege }: Venture): number {
  if (!isSiege)
    return defenceAt(world, target, occupantAt(world, target), headcountAt(world, target));
  const building = buildingAt(world, target);
  return isSite(world, building) ? 0 : buildingTypeOf(world, building).defence;
}

function tollOf(
  world: Battlefield,
  { kills, losses, killsWorth, lossesWorth, taken }: Forecast,
): string[] {
  // Where both sides lose units, heads alone may say the opposite of their worth.
  const dead = (count: number, worth: number): string =>
    counted(count, "unit") + (kills > 0 && losses > 0 ? ` (${figure(worth)} gold)` : "");
  const toll = [
    kills > 0 && `they lose ${dead(kills, killsWorth)}`,
    losses > 0 && `you lose ${dead(losses, lossesWorth)}`,
    losses === 0 && taken > 0 && `you take ${roughly(taken)} damage`,
  ].filter(Boolean);
  const proviso = hasFog(world) ? "stands still, and has no more in the fog" : "stands still";
  return toll.length > 0 ? [`If the enemy ${proviso}, ${toll.join(" and ")}.`] : [];
}
