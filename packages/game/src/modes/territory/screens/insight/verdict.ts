// Puts a forecast into words.
import {
  type Battlefield,
  buildingAt,
  buildingTypeOf,
  defenceAt,
  headcountAt,
  NO_ENTITY,
  occupantAt,
  siegeDamage,
  Task,
  type Tile,
} from "@salient/ecs-core";
import { armyOf, firepower } from "../command/pieces.ts";
import { counted, points } from "../words.ts";
import type { Forecast } from "./forecast.ts";

export interface Verdict {
  readonly tone: "good" | "bad" | "plain";
  /** A few words, to stand over the tile. */
  readonly caption: string;
  readonly sentences: readonly string[];
}

function absorbed(whose: string, defence: number, incoming: number): string {
  const fact = `${whose} defence of ${points(defence)} absorbs all ${points(incoming)} of your damage`;
  return `${fact}. You need more than ${points(defence)} in one turn.`;
}

/** A warning if all who have been told to attack the building could not scratch it together. */
export function futileSiege(world: Battlefield, player: number | null, tile: Tile): string | null {
  const building = buildingAt(world, tile);
  const { task, goal } = world.components.Unit;
  const besiegers = armyOf(world, player).filter(
    (unit) => task[unit] === Task.attack && goal[unit] === tile,
  );
  const incoming = firepower(world, besiegers);
  if (building === NO_ENTITY || besiegers.length === 0) return null;
  if (siegeDamage(world, building, incoming) > 0) return null;
  return absorbed("Its", buildingTypeOf(world, building).defence, incoming);
}

/** `null` if nothing worth telling would happen. */
export function judge(
  world: Battlefield,
  target: Tile,
  isSiege: boolean,
  forecast: Forecast,
): Verdict | null {
  const { incoming, dealt, kills, losses, taken, turns, ending } = forecast;
  const within = `in ${counted(turns, "turn")}`;
  const toll = tollOf(forecast);
  const defence = incoming > 0 ? defenceOf(world, target, isSiege) : 0;
  if (incoming > 0 && dealt === 0 && ending !== "captured") {
    const reason = absorbed(isSiege ? "Its" : "Their", defence, incoming);
    return { tone: "bad", caption: "No damage", sentences: [reason, ...toll] };
  }
  const volley = `Up to ${points(incoming)} damage a turn, less ${points(defence)} defence.`;
  const sentences = [...(dealt > 0 ? [volley] : []), ...toll];
  switch (ending) {
    case "destroyed":
      return { tone: "good", caption: `Falls ${within}`, sentences };
    case "captured":
      return { tone: "good", caption: `Captured ${within}`, sentences };
    case "wiped-out":
      return { tone: "bad", caption: `All lost ${within}`, sentences };
    default: {
      if (dealt + kills + taken === 0) return null;
      const tone = losses > kills ? "bad" : kills > losses ? "good" : "plain";
      const caption = isSiege ? `${points(dealt)} a turn` : `Kill ${kills}, lose ${losses}`;
      return { tone, caption, sentences };
    }
  }
}

function defenceOf(world: Battlefield, target: Tile, isSiege: boolean): number {
  return isSiege
    ? buildingTypeOf(world, buildingAt(world, target)).defence
    : defenceAt(world, target, occupantAt(world, target), headcountAt(world, target));
}

function tollOf({ kills, losses, taken }: Forecast): string[] {
  const toll = [
    kills > 0 && `they lose ${counted(kills, "unit")}`,
    losses > 0 && `you lose ${counted(losses, "unit")}`,
    losses === 0 && taken > 0 && `you take ${points(taken)} damage`,
  ].filter(Boolean);
  return toll.length > 0 ? [`If the enemy stands still, ${toll.join(" and ")}.`] : [];
}
