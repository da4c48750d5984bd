import {
  createQuery,
  createWorld,
  InputError,
  type MatchConfig,
  NO_ENTITY,
  NO_TILE,
  type Problem,
  tileOf,
} from "@salient/ecs-core";
import { listRows, type WithId } from "@salient/runtime/kit";
import { type CharacterSetup, type Level, type Setup, SIDES, type Tables } from "../schema.ts";
import { classesOf, deploy, enlist, freeStartTiles, recruit, waitingOf } from "./muster.ts";
import {
  type CampaignEvent,
  type CampaignTypes,
  type CampaignWorld,
  COMPONENTS,
  characterAt,
  PLAYER,
  type State,
  sideOf,
} from "./world.ts";

/** The set-up's key for each side. */
const LISTS = ["party", "enemies"] as const;

export function levelsInOrder({ levels }: Tables): WithId<Level>[] {
  return listRows(levels).sort((a, b) => a.order - b.order);
}

export function createCampaign({ tables, setup, seed }: MatchConfig<CampaignTypes>): CampaignWorld {
  const size = tables.rules.boardSize;
  const base = createWorld<typeof COMPONENTS, Record<never, never>, State, CampaignEvent>({
    grid: { shape: "square", width: size, height: size },
    players: SIDES.length,
    seed,
    components: COMPONENTS,
    archetypes: { character: ["Position", "Health", "Damage", "Speed", "Owner", "Character"] },
    tileComponents: {},
    state: { level: setup.level ?? 1, toMove: PLAYER, scores: [0, 0], intent: null },
  });
  const world = Object.assign(base, {
    tables,
    classes: listRows(tables.classes),
    levels: levelsInOrder(tables),
    characters: createQuery(base, base.components.Character),
  });
  if (world.state.level > world.levels.length) {
    const message = `The campaign has ${world.levels.length} levels.`;
    throw new InputError([{ path: ["level"], message }]);
  }
  const problems = [...enlistSides(world, setup), ...roomProblems(world)];
  if (problems.length > 0) throw new InputError(problems);
  for (const side of SIDES.keys()) deploy(world, side);
  return world;
}

function enlistSides(world: CampaignWorld, setup: Setup): Problem[] {
  const problems: Problem[] = [];
  for (const [side, list] of LISTS.entries()) {
    if (!setup[list]) recruit(world, side);
    for (const [index, character] of (setup[list] ?? []).entries()) {
      const fault = faultOf(world, side, character);
      if (fault) problems.push({ path: [list, index, fault.key], message: fault.message });
      else enlist(world, side, character);
    }
  }
  return problems;
}

function faultOf(
  world: CampaignWorld,
  side: number,
  { class: kind, at, rank = 1, health = 0 }: CharacterSetup,
): { key: keyof CharacterSetup; message: string } | null {
  const { maxRank, maxHealth, boardSize } = world.tables.rules;
  const classes = classesOf(world, side);
  if (!classes.includes(kind)) {
    const message = `The ${SIDES[side]} has no class "${kind}", only ${classes.join(", ")}.`;
    return { key: "class", message };
  }
  if (rank > maxRank) return { key: "rank", message: `The highest rank is ${maxRank}.` };
  if (health > maxHealth) return { key: "health", message: `Health is ${maxHealth} at most.` };
  if (!at) return null;
  const tile = tileOf(world.grid, at);
  if (tile === NO_TILE) {
    return { key: "at", message: `This is off the board, which is ${boardSize} by ${boardSize}.` };
  }
  const isTaken = characterAt(world, tile) !== NO_ENTITY;
  return isTaken ? { key: "at", message: "Another character starts on this cell." } : null;
}

function roomProblems(world: CampaignWorld): Problem[] {
  const { startColumns, boardSize } = world.tables.rules;
  return LISTS.flatMap((list, side) => {
    // Wherever they start now, survivors line up in the start columns on the next level.
    const fits =
      waitingOf(world, side).length <= freeStartTiles(world, side).length &&
      sideOf(world, side).length <= startColumns * boardSize;
    const message = "This side's start columns have too few free cells for it.";
    return fits ? [] : [{ path: [list], message }];
  });
}
