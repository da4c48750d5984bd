import {
  areAllies,
  armyValues,
  type Battlefield,
  cellOf,
  type Entity,
  idOf,
  incomeRates,
  isExpanding,
  isSite,
  type JsonObject,
  NOBODY,
  siteTurnsLeft,
  Task,
  territoryScores,
  totalValues,
  yardAt,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { describeMission } from "./missions/report.ts";
import { drawMap } from "./opening/drawn-map.ts";

const TASK_NAMES = Object.keys(Task);

export function describe(world: Battlefield, viewer?: number): JsonObject {
  const { Owner, Unit, Building } = world.components;
  const { rules, traits } = world;
  const territory = territoryScores(world);
  const value = totalValues(world);
  const { viewer: owner } = world.state;
  const isKnown = (player: number): boolean =>
    owner === undefined || (owner !== NOBODY && areAllies(world, owner, player));
  return {
    map: drawMap(world),
    players: world.state.players.map(({ gold, nextStrikeTurn, isOut }, player) => ({
      gold: isKnown(player) ? gold : null,
      territory: territory[player],
      value: isKnown(player) ? value[player] : null,
      ...(world.hasTeams && { team: world.teams[player] }),
      ...(traits.factions[player] && { faction: traits.factions[player].id }),
      ...(traits.domination && { dominance: world.state.dominance?.[player] ?? 0 }),
      ...(viewer !== undefined && { nextStrikeTurn, isOut }),
    })),
    buildings: world.buildings().map((building) => ({
      ...describePiece(world, building, rules.buildings[Building.type[building]].id),
      ...(isSite(world, building) && { siteTurns: siteTurnsLeft(world, building) }),
      ...(Owner.player[building] === viewer && describeYard(world, building)),
    })),
    units: world.units().map((unit) => {
      const piece = {
        ...describePiece(world, unit, rules.units[Unit.type[unit]].id),
        ...describeOwnFigures(world, unit),
      };
      return Owner.player[unit] === viewer ? { ...piece, ...describeTask(world, unit) } : piece;
    }),
    ...describeMission(world, viewer),
  };
}

export function standings(world: Battlefield): Record<string, number>[] {
  const income = incomeRates(world);
  const army = armyValues(world);
  return territoryScores(world).map((territory, player) => ({
    territory,
    income: income[player],
    army: army[player],
  }));
}

function describePiece(world: Battlefield, piece: Entity, type: string): JsonObject {
  const { Owner, Position, Health } = world.components;
  return {
    type,
    owner: Owner.player[piece] === NOBODY ? null : Owner.player[piece],
    at: cellOf(world.grid, Position.tile[piece]),
    hp: Health.hp[piece] / THOUSANDTHS,
  };
}

/** Those in which the unit differs from its type. */
function describeOwnFigures({ rules, components }: Battlefield, unit: Entity): JsonObject {
  const { Unit, Damage, Speed } = components;
  const { damage, range, movement } = rules.units[Unit.type[unit]];
  return {
    ...(Damage.amount[unit] !== damage && { damage: Damage.amount[unit] / THOUSANDTHS }),
    ...(Damage.range[unit] !== range && { range: Damage.range[unit] }),
    ...(Speed.movement[unit] !== movement && { movement: Speed.movement[unit] }),
  };
}

function describeTask(world: Battlefield, unit: Entity): JsonObject {
  const { task, goal } = world.components.Unit;
  return {
    id: idOf(world, unit),
    task: TASK_NAMES[task[unit]],
    goal: task[unit] === Task.idle ? null : cellOf(world.grid, goal[unit]),
    ...(isExpanding(world, unit) && { isExpanding: true }),
  };
}

function describeYard(world: Battlefield, building: Entity): JsonObject {
  const yard = yardAt(world, world.components.Position.tile[building]);
  if (!yard) return {};
  const named = ({ type, count }: { type: number; count: number }): JsonObject => ({
    type: world.rules.units[type].id,
    count,
  });
  return {
    waiting: yard.waiting.map(named),
    repeat: yard.repeat && named(yard.repeat),
    ...(yard.mix && { mix: yard.mix.map(named) }),
    rally: yard.rally === null ? null : cellOf(world.grid, yard.rally),
  };
}
