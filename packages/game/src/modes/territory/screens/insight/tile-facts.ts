// The sentences of the inspector.
import {
  type Battlefield,
  boostedDamage,
  buildingAt,
  buildingPrice,
  buildingTypeOf,
  type Entity,
  idOf,
  isExpanding,
  isHiding,
  NO_ENTITY,
  siteTurnsLeft,
  Task,
  type TerrainType,
} from "@salient/ecs-core";
import { tileOfPiece } from "../command/pieces.ts";
import { traitsOfUnit } from "../command/roster.ts";
import { counted, playerName, points } from "../words.ts";
import { type Preview, turnsOf } from "./preview.ts";

export function terrainFacts({ moveCost, buildable, defence, rangeBonus }: TerrainType): string {
  if (moveCost === 0) return "Impassable.";
  const facts = [
    `Costs ${moveCost} movement`,
    defence > 0 && `+${points(defence)} defence`,
    rangeBonus > 0 && `+${rangeBonus} range`,
    !buildable && "no building",
  ];
  return `${facts.filter(Boolean).join(", ")}.`;
}

export function captureFacts(world: Battlefield, building: Entity): string {
  const { captureTurns } = buildingTypeOf(world, building);
  const { heldTurns, claimant } = world.components.Building;
  if (captureTurns === null) return "It cannot be captured, only destroyed.";
  if (heldTurns[building] === 0)
    return `Captured by standing in it for ${counted(captureTurns, "turn")}.`;
  const left = counted(captureTurns - heldTurns[building], "turn");
  return `${playerName(claimant[building])} will capture it in ${left}.`;
}

/** What a stack is doing, going by the first of its units that has orders. */
export function activityOf(world: Battlefield, units: readonly Entity[]): string {
  const { task, goal, blueprint } = world.components.Unit;
  const unit = units.find((candidate) => task[candidate] !== Task.idle);
  if (unit === undefined) return "Holding.";
  if (task[unit] === Task.move) return "Moving.";
  if (task[unit] === Task.advance) return "Advancing.";
  if (task[unit] === Task.attack) return "Attacking a building.";
  if (buildingAt(world, goal[unit]) !== NO_ENTITY) return "Expanding. On the way to a capture.";
  const { name } = world.rules.buildings[blueprint[unit]];
  const price = buildingPrice(world, world.components.Owner.player[unit], blueprint[unit]);
  const reserve = world.state.expanders?.[idOf(world, unit)]?.reserve ?? 0;
  const errand =
    goal[unit] === tileOfPiece(world, unit)
      ? `Waiting for ${price + reserve} gold to build: ${name}.`
      : `On the way to build: ${name}.`;
  return isExpanding(world, unit) ? `Expanding. ${errand}` : errand;
}

/** What is true of a stack just now, and not of its types in general. */
export function stateFacts(world: Battlefield, units: readonly Entity[]): string[] {
  const { Marching, Damage } = world.components;
  const guns = units.filter((unit) => traitsOfUnit(world, unit).dugInRange > 0);
  const damageOf = boostedDamage(world);
  const isBoosted = units.some((unit) => damageOf(unit) !== Damage.amount[unit]);
  const isLimbered = guns.some((gun) => Marching.isLimbered[gun]);
  return [
    ...(guns.length > 0
      ? [isLimbered ? "Not dug in: its reach is short while it moves." : "Dug in."]
      : []),
    ...(units.every((unit) => isHiding(world, unit)) ? ["Hidden, but from the next tile."] : []),
    ...(isBoosted ? ["Under an aura."] : []),
  ];
}

/** `null` for a building that is finished. */
export function siteFact(world: Battlefield, building: Entity): string | null {
  const turns = siteTurnsLeft(world, building);
  if (turns === 0) return null;
  return `A site for ${counted(turns, "more turn")}: it has no defence, and gives nothing yet.`;
}

/** `null` for an order that would change nothing. */
export function headline(world: Battlefield, preview: Preview): string | null {
  const { order, routes, units, refusal, verdict } = preview;
  const [longest] = routes;
  const walk = longest ? turnsOf(longest) : 0;
  const away = Number.isFinite(walk) ? `${counted(walk, "turn")} away` : "cannot move";
  const told = (verb: string, plain: string | null): string => {
    const outcome = refusal ? "not allowed" : (verdict?.caption.toLowerCase() ?? plain);
    return outcome ? `${verb}: ${outcome}` : verb;
  };
  switch (order.order) {
    case "move":
    case "advance": {
      if (walk === 0 && units.every((unit) => tileOfPiece(world, unit) === preview.tile))
        return null;
      const isShort = longest?.path.at(-1) !== preview.tile;
      return told(
        `${order.order === "move" ? "Move" : "Advance"}${order.together ? " together" : ""}`,
        isShort ? `nearby, ${away}` : away,
      );
    }
    case "attack":
      return told(order.together ? "Attack together" : "Attack", walk > 0 ? away : "in reach");
    case "build":
      return told(
        "Build",
        units.length > 0 ? `${counted(units.length, "unit")}, ${away}` : "at once",
      );
    case "strike":
      return told("Air strike", "destroys it and all inside");
    default:
      return told("Rally recruits here", null);
  }
}
