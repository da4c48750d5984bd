// Plays an order forward on a scratch world, with the systems that the real turns will run.
import {
  addBuilding,
  type BattleEvent,
  type Battlefield,
  type BattleOrder,
  buildingAt,
  type MatchConfig,
  type Mode,
  type Refusal,
  resolveTurn,
  restoreSnapshot,
  Task,
  type Tile,
  takeOrder,
  takeSnapshot,
  territoryScores,
} from "@salient/ecs-core";
import { SYSTEMS } from "../../mode.ts";
import type { TerritoryTypes } from "../../types.ts";
import { armyOf, byTile, idsOf, survivors } from "../command/pieces.ts";

export interface Forecast {
  /** How many turns were played forward. */
  turns: number;
  /** The most fire that the target took in one turn, before defence, and the most that it lost. */
  incoming: number;
  dealt: number;
  /** The hit points that the ordered units' stacks lost, in all. */
  taken: number;
  kills: number;
  losses: number;
  /** What those units cost. */
  killsWorth: number;
  lossesWorth: number;
  ending: "destroyed" | "captured" | "cleared" | "wiped-out" | "settled" | "open";
}

/** A forecast runs all of a mode's systems but these. A mission's triggers would give its surprises away. */
const LEFT_OUT = [SYSTEMS.production, SYSTEMS.income, SYSTEMS.triggers, SYSTEMS.victory];
const MOST_TURNS = 40;
const FEWEST_TURNS = 4;
/** Units times turns, so that pointing stays quick when armies are huge. */
const WORK = 16_000;

export class Forecaster {
  readonly #mode: Mode<TerritoryTypes>;
  readonly #config: MatchConfig<TerritoryTypes>;
  #scratch: Battlefield | null = null;

  constructor(mode: Mode<TerritoryTypes>, config: MatchConfig<TerritoryTypes>) {
    this.#mode = { ...mode, systems: mode.systems.filter((system) => !LEFT_OUT.includes(system)) };
    this.#config = config;
  }

  /** Why the order would be refused, if it would. */
  check(world: Battlefield, player: number, order: BattleOrder): Refusal | null {
    return takeOrder(this.#copy(world), player, order);
  }

  /** The territory that the player would gain if a building stood on the tile now. */
  claim(world: Battlefield, player: number, building: string, tile: Tile): number {
    const scratch = this.#copy(world);
    const type = world.rules.buildings.findIndex(({ id }) => id === building);
    addBuilding(scratch, type, player, tile);
    return territoryScores(scratch)[player] - territoryScores(world)[player];
  }

  /** What the order would lead to at `target`, if the enemy stood still and nobody recruited. */
  forecast(world: Battlefield, player: number, order: BattleOrder, target: Tile): Forecast {
    const scratch = this.#copy(world);
    // The enemy's standing orders are in the world, but are not the player's to know.
    for (let enemy = 0; enemy < world.players; enemy++) {
      const units = idsOf(scratch, armyOf(scratch, enemy));
      if (enemy !== player) takeOrder(scratch, enemy, { order: "hold", units });
    }
    takeOrder(scratch, player, order);
    const ids = ("units" in order && order.units) || [];
    const trial = {
      mode: this.#mode,
      scratch,
      player,
      target,
      ids,
      isSiege: order.order === "attack",
    };
    const horizon = Math.max(FEWEST_TURNS, Math.min(MOST_TURNS, WORK / world.units().length));
    const nothing = { turns: 0, incoming: 0, dealt: 0, taken: 0, kills: 0, losses: 0 };
    const forecast: Forecast = { ...nothing, killsWorth: 0, lossesWorth: 0, ending: "open" };
    // A variant may have a system of its own that ends the match.
    while (forecast.ending === "open" && forecast.turns < horizon && !scratch.outcome)
      playTurn(trial, forecast);
    return forecast;
  }

  #copy(world: Battlefield): Battlefield {
    this.#scratch ??= this.#mode.createWorld(this.#config);
    restoreSnapshot(this.#scratch, takeSnapshot(world));
    return this.#scratch;
  }
}

interface Trial {
  readonly mode: Mode<TerritoryTypes>;
  readonly scratch: Battlefield;
  readonly player: number;
  readonly target: Tile;
  readonly ids: readonly number[];
  readonly isSiege: boolean;
}

function playTurn(trial: Trial, forecast: Forecast): void {
  const { mode, scratch, player, target, ids, isSiege } = trial;
  const { events } = resolveTurn(mode, scratch, { orders: [] }, { events: true });
  const living = survivors(scratch, ids);
  const { held, firedOn } = front(trial, events);
  const takenBefore = forecast.taken;
  let isAnyoneHurt = false;
  for (const event of events) {
    if (event.type === "died") countDeath(trial, forecast, event, firedOn);
    if (event.type === "stack-hit" && held.has(event.at)) forecast.taken += event.lost;
    if (event.type === "stack-hit" && firedOn.has(event.at)) isAnyoneHurt ||= event.lost > 0;
    if (!("at" in event) || event.at !== target) continue;
    if (event.type === (isSiege ? "building-hit" : "stack-hit") && event.owner !== player) {
      forecast.incoming = Math.max(forecast.incoming, event.incoming);
      forecast.dealt = Math.max(forecast.dealt, event.lost);
    }
    if (event.type === "captured" && event.owner === player) forecast.ending = "captured";
    if (event.type === "building-lost" && event.owner !== player) {
      forecast.ending = event.cause === "captured" ? "captured" : "destroyed";
    }
  }
  forecast.turns++;
  forecast.losses = ids.length - living.length;
  if (forecast.ending !== "open") return;
  const { Unit } = scratch.components;
  const isResting = living.every((unit) => Unit.task[unit] === Task.idle);
  const isQuiet = !isAnyoneHurt && forecast.taken === takenBefore && !isCapturing(trial);
  if (living.length === 0) forecast.ending = "wiped-out";
  else if (isResting && isQuiet) forecast.ending = forecast.dealt > 0 ? "cleared" : "settled";
}

function countDeath(
  { scratch, ids }: Trial,
  forecast: Forecast,
  { unit, unitType, at }: Extract<BattleEvent, { type: "died" }>,
  firedOn: ReadonlySet<Tile>,
): void {
  const { cost } = scratch.rules.units[unitType];
  if (firedOn.has(at)) {
    forecast.kills++;
    forecast.killsWorth += cost;
  } else if (ids.includes(unit)) {
    forecast.lossesWorth += cost;
  }
}

/** The tiles on which the ordered units stood or fell this turn, and those that they fired on. */
function front(
  { scratch, ids }: Trial,
  events: readonly BattleEvent[],
): { held: Set<Tile>; firedOn: Set<Tile> } {
  const ordered = new Set(ids);
  const held = new Set(byTile(scratch, survivors(scratch, ids)).keys());
  for (const event of events) {
    if (event.type === "died" && ordered.has(event.unit)) held.add(event.at);
  }
  const targets = events.flatMap((event) =>
    event.type === "fired" && held.has(event.from) ? event.targets : [],
  );
  return { held, firedOn: new Set(targets) };
}

function isCapturing({ scratch, target }: Trial): boolean {
  return scratch.components.Building.heldTurns[buildingAt(scratch, target)] > 0;
}
