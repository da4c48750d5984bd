import {
  type BattleOrder,
  type Bot,
  type BotDecision,
  type BotTurn,
  type Entity,
  entityById,
  hqHealth,
  idOf,
  restoreSnapshot,
  Task,
  takeOrder,
  takeSnapshot,
  tileOf,
  unitsAt,
} from "@salient/ecs-core";
import type { Directive } from "../schema/actions.ts";
import type { TerritoryTypes } from "../types.ts";
import { hasMission, type MissionWorld } from "./mission.ts";
import { findUnits } from "./pieces.ts";
import { type Errand, isNews, planFor } from "./stances.ts";

type TerritoryBot = Bot<TerritoryTypes>;

/** The directive that each unit is under. Those who are free are not in it. */
type Charges = Map<Entity, Directive>;

/** A bot that heeds a mission's stances. It plays as usual with all that they leave to it. */
export function directed(bot: TerritoryBot): TerritoryBot {
  return {
    decide: (turn) => (hasMission(turn.world) ? decide(bot, turn, turn.world) : bot.decide(turn)),
  };
}

function decide(
  bot: TerritoryBot,
  turn: BotTurn<TerritoryTypes>,
  world: MissionWorld,
): BotDecision<TerritoryTypes> {
  const { player, memory } = turn;
  const directives = directivesOf(world, player);
  const charges = chargesOf(world, directives);
  const isIdle =
    directives.every(({ stance }) => stance !== "free") && directives[0].stance === "idle";
  const before = takeSnapshot(world);
  const usual = isIdle ? { orders: [], memory } : bot.decide(turn);
  restoreSnapshot(world, before);
  // Each is tried on the sandbox, since it may have counted on another that is now left out.
  const give = (order: BattleOrder): boolean => takeOrder(world, player, order) === null;
  const orders = usual.orders.flatMap((order) =>
    withoutCharges(world, order, charges).filter(give),
  );
  return { orders: [...orders, ...errandsOf(world, charges).filter(give)], memory: usual.memory };
}

/** The whole side's comes first, and then those for named units. A side without an HQ raids. */
function directivesOf(world: MissionWorld, player: number): Directive[] {
  const own = world.state.mission.stances
    .map((index) => world.mission.directives[index])
    .filter((directive) => directive.player === player);
  const usual: Directive = { player, stance: hqHealth(world)[player] > 0 ? "free" : "raid" };
  return [own.findLast(({ named }) => !named) ?? usual, ...own.filter(({ named }) => named)];
}

function chargesOf(world: MissionWorld, directives: readonly Directive[]): Charges {
  const charges: Charges = new Map();
  for (const directive of directives) {
    for (const unit of findUnits(world, { player: directive.player, named: directive.named })) {
      if (directive.stance === "free") charges.delete(unit);
      else charges.set(unit, directive);
    }
  }
  return charges;
}

/** A whole side that takes the field still spares its builders. */
function mayBuild({ stance, named }: Directive): boolean {
  return !named && (stance === "raid" || stance === "pursue");
}

function withoutCharges(world: MissionWorld, order: BattleOrder, charges: Charges): BattleOrder[] {
  const isBuilding = order.order === "build" || order.order === "expand";
  const isTaken = (unit: Entity): boolean => {
    const directive = charges.get(unit);
    return directive !== undefined && !(isBuilding && mayBuild(directive));
  };
  const picked = pickedBy(world, order);
  if (!picked.some(isTaken)) return [order];
  const units = picked.filter((unit) => !isTaken(unit)).map((unit) => idOf(world, unit));
  return units.length > 0 ? [Object.assign({}, order, { units })] : [];
}

function pickedBy(world: MissionWorld, order: BattleOrder): readonly Entity[] {
  if ("units" in order && order.units) return order.units.map((id) => entityById(world, id));
  const from = ("from" in order && order.from) || (order.order === "build" && order.at);
  return from ? unitsAt(world, tileOf(world.grid, from)) : [];
}

/** One order for all the units that have the same errand. */
function errandsOf(world: MissionWorld, charges: Charges): BattleOrder[] {
  const orders = new Map<string, Errand & { units: number[] }>();
  for (const directive of new Set(charges.values())) {
    const plan = planFor(world, directive);
    for (const [unit, own] of charges) {
      const isBuilder = mayBuild(own) && world.components.Unit.task[unit] === Task.build;
      const errand = own === directive && !isBuilder && plan(unit);
      if (!errand || !isNews(world, unit, errand)) continue;
      const key = JSON.stringify(errand);
      const order = orders.get(key) ?? { ...errand, units: [] };
      order.units.push(idOf(world, unit));
      orders.set(key, order);
    }
  }
  return [...orders.values()];
}
