// A mission as a world carries it: the script, which never changes, and how far it has got.
import type { Battlefield } from "@salient/ecs-core";
import type { Action, Directive } from "../schema/actions.ts";
import type { Condition, Holds } from "../schema/conditions.ts";
import { type Area, missionSchema, type Objective, type Trigger } from "../schema/mission.ts";
import type { TerritorySetup } from "../schema/setup.ts";

export interface Mission {
  readonly title?: string;
  readonly briefing: readonly string[];
  readonly areas: ReadonlyMap<string, Area>;
  readonly objectives: readonly (Objective & { readonly player: number })[];
  readonly triggers: readonly Trigger[];
  readonly hasUsualVictory: boolean;
  /** Whether each player began with an HQ, and so is out without one. */
  readonly needsHq: readonly boolean[];
  /** The state counts in these three lists. */
  readonly names: readonly string[];
  readonly holds: readonly Holds[];
  readonly directives: readonly Directive[];
}

export const STATUSES = ["hidden", "open", "done", "failed"] as const;

/** `value` of `goal`. With no goal, `value` is what is left. */
export type Progress = { value: number; goal?: number };

export type ObjectiveState = { status: (typeof STATUSES)[number]; progress?: Progress };

/** The pieces of one name: how many there have been, and those that stand, with their own side. */
export type Group = { total: number; members: { id: number; owner: number }[] };

export type MissionState = {
  /** The turn in which each trigger last fired, or 0. */
  fired: number[];
  /** For how many turns in a row each `holds` has been true. */
  held: number[];
  objectives: ObjectiveState[];
  groups: Group[];
  /** The directives in force, oldest first. */
  stances: number[];
  /** Marks a player's view, which lacks what the triggers would need. */
  isView?: true;
};

export type MissionWorld = Battlefield & {
  readonly mission: Mission;
  state: { mission: MissionState };
};

export function isMission(setup: TerritorySetup): boolean {
  return missionSchema.keyof().options.some((key) => setup[key] !== undefined);
}

export function hasMission(world: Battlefield): world is MissionWorld {
  return "mission" in world;
}

export function compileMission(setup: TerritorySetup, needsHq: readonly boolean[]): Mission {
  const { title, briefing = [], areas = {}, triggers = [], bots = [], victory = true } = setup;
  const objectives = (setup.objectives ?? []).map((entry) => {
    const objective = typeof entry === "string" ? { text: entry } : entry;
    return { ...objective, player: objective.player ?? 0 };
  });
  const actions = actionsOf(triggers);
  const conditions = [
    ...objectives.flatMap(({ done, failed }) => [done, failed]),
    ...triggers.map(({ when }) => when),
  ];
  const pieces = [
    ...(setup.buildings ?? []),
    ...(setup.units ?? []),
    ...actions.flatMap(({ spawn, build }) => spawn ?? build ?? []),
  ];
  return {
    title,
    briefing: [briefing].flat(),
    areas: new Map(Object.entries(areas)),
    objectives,
    triggers,
    hasUsualVictory: victory,
    needsHq,
    names: [...new Set(pieces.flatMap(({ name }) => name ?? []))],
    holds: conditions.flatMap(partsOf).flatMap(({ holds }) => holds ?? []),
    directives: [...bots, ...actions.flatMap(({ tell }) => tell ?? [])],
  };
}

export function actionsOf(triggers: readonly Trigger[]): Action[] {
  return triggers.flatMap((trigger) => trigger.then);
}

/** A condition, and all those within it. */
export function partsOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  const { all = [], any = [], not } = condition;
  return [condition, ...[...all, ...any, not].flatMap(partsOf)];
}

export function objectiveState({ mission, state }: MissionWorld, id: string): ObjectiveState {
  return state.mission.objectives[mission.objectives.findIndex((entry) => entry.id === id)];
}
