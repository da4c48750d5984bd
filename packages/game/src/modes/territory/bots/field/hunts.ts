// Which enemy each stack goes for. All join a real fight, and a stray gets only the hunters that it takes.
import { buildingAt, buildingTypeOf, defenceAt, NO_ENTITY } from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import type { UnitKind } from "../catalogue.ts";
import { detach, type Stack } from "../forces.ts";
import { best, gap } from "../maths.ts";
import type { Missions } from "../mission.ts";
import { depthOf, type Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";
import type { Front } from "./fronts.ts";

/** The gold that a unit destroys of the other kind in a turn, for each gold of its own price. */
export function tollOf(kind: UnitKind, foe: UnitKind): number {
  return (kind.damageTo[foe.row] * foe.price) / foe.hp / kind.price;
}

/** Whether the damage is a fair part of the most that the kind does to any unit. */
export function isSuited({ damageTo }: UnitKind, damage: number): boolean {
  return damage > 0 && damage >= Math.max(...damageTo) * WEIGHTS.suitedShare;
}

/** Hunters are split off their stacks, and join `missions`. */
export function choosePrey(
  survey: Survey,
  fronts: readonly Front[],
  missions: Missions,
): Map<Stack, Stack> {
  const prey = new Map<Stack, Stack>();
  const fights = fronts.filter(
    ({ verdict, gold }) => verdict === "prey" && gold >= WEIGHTS.fightGold,
  );
  const free = [...missions].flatMap(([stack, { task }]) => (task === "move" ? [] : [stack]));
  for (const stack of free) {
    const front = best(fights, ({ squad, friends }) =>
      friends.includes(stack) ? -gap(squad, stack) : -Infinity,
    );
    const foe =
      front &&
      best(front.squad.stacks, (it) => appealOf(survey, stack.kind, it.kind) - gap(it, stack));
    if (foe) prey.set(stack, foe);
  }
  const strays = fronts
    .filter(
      ({ verdict, friends, gold }) =>
        gold < WEIGHTS.fightGold && (verdict === "prey" || friends.length === 0),
    )
    .flatMap(({ squad }) => squad.stacks)
    .map((stray) => ({
      stray,
      range: isWarden(survey, stray) ? WEIGHTS.wardenHunt : WEIGHTS.strayHunt,
    }))
    .sort((a, b) => b.range - a.range);
  for (const { stray, range } of strays) {
    const able = free.filter(
      (it) =>
        !prey.has(it) &&
        it.units.length > 0 &&
        it.kind.movement > 0 &&
        gap(it, stray) - it.kind.range <= range,
    );
    for (const [stack, count] of huntersFor(survey, stray, able)) {
      const mission = missions.get(stack);
      const party = count < stack.units.length ? detach(stack, count) : stack;
      if (mission) missions.set(party, mission);
      prey.set(party, stray);
    }
  }
  return prey;
}

/** In steps. Where fire is spread by tiles, it looks past the decoys to what shoots furthest. */
function appealOf({ catalogue }: Survey, kind: UnitKind, foe: UnitKind): number {
  if (kind.damageTo[foe.row] === 0) return -Infinity;
  if (!catalogue.spreadsByUnits) return foe.range;
  return isSuited(kind, kind.damageTo[foe.row]) ? WEIGHTS.pickiness : 0;
}

/** Whether the stack keeps the player out of a building that is near enough to be worth having. */
function isWarden(survey: Survey, stack: Stack): boolean {
  const building = buildingAt(survey.world, stack.tile);
  if (building === NO_ENTITY || buildingTypeOf(survey.world, building).captureTurns === null)
    return false;
  return depthOf(survey, stack) <= WEIGHTS.prizeDepth;
}

/** The nearest units that would soon kill it together, or none if they cannot. */
function huntersFor({ world }: Survey, stray: Stack, able: readonly Stack[]): [Stack, number][] {
  const row = stray.kind.row;
  const walk = (it: Stack): number => (gap(it, stray) - it.kind.range) / it.kind.movement;
  const suited = able.filter(
    ({ kind }) => isSuited(kind, kind.damageTo[row]) && kind.range > stray.kind.range,
  );
  let cover = defenceAt(world, stray.tile, stray.owner, 0) / THOUSANDTHS;
  let needed = stray.hp / WEIGHTS.huntTurns;
  const party: [Stack, number][] = [];
  for (const stack of suited.sort(
    (a, b) => Number(b.kind.pierces) - Number(a.kind.pierces) || walk(a) - walk(b),
  )) {
    const { damageTo, pierces } = stack.kind;
    const count = Math.min(
      stack.units.length,
      Math.ceil((needed + (pierces ? 0 : cover)) / damageTo[row]),
    );
    const absorbed = pierces ? 0 : Math.min(cover, count * damageTo[row]);
    cover -= absorbed;
    needed -= count * damageTo[row] - absorbed;
    party.push([stack, count]);
    if (needed <= 0) return party;
  }
  return [];
}
