// Whether a condition is met, and how near it is.
import { areAllies, currentTurn, territoryScores } from "@salient/ecs-core";
import type { Bounds, Condition } from "../schema/conditions.ts";
import { type MissionWorld, objectiveState, type Progress } from "./mission.ts";
import { findBuildings, findUnits, groupOf, survivorsOf } from "./pieces.ts";

export interface Reading {
  readonly isMet: boolean;
  readonly progress?: Progress;
}

type Tests = Required<Condition>;

const TESTS: { [Key in keyof Tests]: (world: MissionWorld, test: Tests[Key]) => Reading } = {
  turn: (world, turn) => towards(currentTurn(world), turn),
  holds: ({ mission, state }, holds) =>
    towards(state.mission.held[mission.holds.indexOf(holds)], holds.turns ?? 1),
  lost(world, name) {
    const { total } = groupOf(world, name);
    return towards(total - survivorsOf(world, name).length, Math.max(1, total));
  },
  arrived(world, { count, ...filter }) {
    const left = findUnits(world, { named: filter.named }).length;
    return towards(findUnits(world, filter).length, count ?? Math.max(1, left));
  },
  units: (world, count) => within(findUnits(world, count).length, count),
  buildings: (world, count) => within(findBuildings(world, count).length, count),
  gold: ({ state }, amount) => within(state.players[amount.player].gold, amount),
  territory: (world, amount) => within(territoryScores(world)[amount.player], amount),
  done: (world, id) => ({ isMet: objectiveState(world, id).status === "done" }),
  failed: (world, id) => ({ isMet: objectiveState(world, id).status === "failed" }),
  after(world, { trigger, turns = 0 }) {
    const index = world.mission.triggers.findIndex(({ id }) => id === trigger);
    const fired = world.state.mission.fired[index];
    return fired === 0 ? { isMet: false } : towards(currentTurn(world) - fired, turns);
  },
  all: (world, parts) => together(parts.map((part) => read(world, part))),
  any(world, parts) {
    const readings = parts.map((part) => read(world, part));
    return readings.find(({ isMet }) => isMet) ?? readings[0];
  },
  not: (world, part) => ({ isMet: !read(world, part).isMet }),
};

const KEYS = Object.keys(TESTS) as (keyof Tests)[];

/** Each of a condition's keys must be met. */
export function read(world: MissionWorld, condition: Condition): Reading {
  const readKey = <Key extends keyof Tests>(key: Key): Reading[] =>
    condition[key] === undefined ? [] : [TESTS[key](world, condition[key] as Tests[Key])];
  return together(KEYS.flatMap(readKey));
}

/** Adds this turn to each `holds` that is true, and starts the others again. */
export function countHolds(world: MissionWorld): void {
  const { mission, state, components } = world;
  state.mission.held = mission.holds.map((holds, index) => {
    const owners = findUnits(world, { ...holds, player: undefined }).map(
      (unit) => components.Owner.player[unit],
    );
    const isPresent = owners.includes(holds.player) || findBuildings(world, holds).length > 0;
    const isHeld = isPresent && owners.every((owner) => areAllies(world, owner, holds.player));
    return isHeld ? state.mission.held[index] + 1 : 0;
  });
}

function towards(value: number, goal: number): Reading {
  return { isMet: value >= goal, progress: { value: Math.min(value, goal), goal } };
}

function within(value: number, { atLeast, atMost }: Bounds): Reading {
  if (atMost === undefined || value < (atLeast ?? 0)) return towards(value, atLeast ?? 1);
  return { isMet: value <= atMost, progress: { value: Math.max(0, value - atMost) } };
}

function together(readings: readonly Reading[]): Reading {
  if (readings.length === 1) return readings[0];
  return towards(readings.filter(({ isMet }) => isMet).length, readings.length);
}
