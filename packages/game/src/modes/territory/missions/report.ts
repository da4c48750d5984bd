// What a player, or a spectator, is told of a mission.
import {
  areAllies,
  type Battlefield,
  type Cell,
  entityById,
  has,
  hasFog,
  type JsonObject,
  NO_ENTITY,
} from "@salient/ecs-core";
import type { Action } from "../schema/actions.ts";
import { hasMission, type MissionWorld, type ObjectiveState } from "./mission.ts";

export interface ShownObjective extends ObjectiveState {
  /** Its place in the mission's list. */
  readonly index: number;
}

export interface Cue {
  readonly turn: number;
  readonly text?: string;
  readonly speaker?: string;
  /** Where the camera looks. */
  readonly at?: Cell;
}

/** A spectator, who is no viewer, is told everything. */
function isFor(world: Battlefield, viewer: number | undefined, player?: number): boolean {
  return viewer === undefined || player === undefined || areAllies(world, viewer, player);
}

export function objectivesFor(world: MissionWorld, viewer?: number): ShownObjective[] {
  const { mission, state } = world;
  return state.mission.objectives
    .map((objective, index) => ({ ...objective, index }))
    .filter(({ status }) => status !== "hidden")
    .filter(({ index }) => isFor(world, viewer, mission.objectives[index].player));
}

/** What has been said and shown, oldest first. Of a trigger that repeats, the latest time. */
export function cuesFor(world: MissionWorld, viewer?: number): Cue[] {
  return world.state.mission.fired
    .flatMap((turn, index) =>
      turn === 0 ? [] : cuesOf(world, index, viewer).map((cue) => ({ turn, ...cue })),
    )
    .sort((a, b) => a.turn - b.turn);
}

function cuesOf(world: MissionWorld, trigger: number, viewer?: number): Omit<Cue, "turn">[] {
  return world.mission.triggers[trigger].then.flatMap((action) => {
    const { to, ...cue } = cueOf(action) ?? {};
    return (action.say || action.look) && isFor(world, viewer, to) ? [cue] : [];
  });
}

function cueOf({ say, look }: Action): (Omit<Cue, "turn"> & { to?: number }) | undefined {
  if (look) return 0 in look ? { at: look } : look;
  return typeof say === "string" ? { text: say } : say;
}

/** The mission's part of a position's description. */
export function describeMission(world: Battlefield, viewer?: number): JsonObject {
  if (!hasMission(world)) return {};
  return {
    objectives: objectivesFor(world, viewer).map(({ index, status, progress }) => {
      const { id, player, text, optional } = world.mission.objectives[index];
      return {
        ...(id && { id }),
        player,
        text,
        ...(optional && { optional }),
        status,
        ...progress,
      };
    }),
    messages: cuesFor(world, viewer).flatMap(({ turn, text, speaker }) =>
      text ? [{ turn, ...(speaker && { speaker }), text }] : [],
    ),
  };
}

/**
 * Leaves in a player's view only what they are told: their side's objectives, stances and messages,
 * and the names of all pieces but the enemy's units under fog. It comes before the pieces are concealed.
 */
export function concealMission(world: Battlefield, player: number): void {
  if (!hasMission(world)) return;
  const { objectives, directives } = world.mission;
  const known = world.state.mission;
  const isKnown = ({ id }: { id: number }): boolean => {
    const piece = entityById(world, id);
    if (!hasFog(world) || has(world, piece, world.components.Building)) return true;
    return piece !== NO_ENTITY && isFor(world, player, world.components.Owner.player[piece]);
  };
  world.state.mission = {
    fired: known.fired.map((turn, index) => (cuesOf(world, index, player).length > 0 ? turn : 0)),
    held: known.held.map(() => 0),
    objectives: known.objectives.map((objective, index) =>
      isFor(world, player, objectives[index].player) ? objective : { status: "hidden" },
    ),
    groups: known.groups
      .map(({ members }) => members.filter(isKnown))
      .map((members) => ({ total: members.length, members })),
    stances: known.stances.filter((index) => directives[index].player === player),
    isView: true,
  };
}
