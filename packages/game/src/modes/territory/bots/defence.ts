// Sends enough of the nearest units against each enemy squad that threatens the player's land, or an ally's.
import { detach, mightOf, type Squad, type Stack, strengthOver } from "./forces.ts";
import { best, gap } from "./maths.ts";
import { landing, type Missions } from "./mission.ts";
import { routeFrom } from "./routes.ts";
import { depthOf, gapToNearest, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

interface Threat {
  readonly squad: Squad;
  readonly isToHq: boolean;
  readonly isToAlly: boolean;
  /** The strength that is still to be sent against it. */
  need: number;
}

/** Whether an enemy could soon walk into the HQ. */
export function needsSentry({ enemyStacks, home }: Survey): boolean {
  return enemyStacks.some(
    (stack) => stack.kind.captures && gap(stack, home) <= stack.kind.movement * WEIGHTS.sentryTurns,
  );
}

/** Takes the cheapest unit near the HQ out of its stack, to stand in it. */
export function chooseSentry(survey: Survey, stacks: readonly Stack[]): Stack | null {
  const { home } = survey;
  if (!needsSentry(survey)) return null;
  const stack = best(stacks, (stack) => {
    const turns = gap(stack, home) / Math.max(1, stack.kind.movement);
    return turns < WEIGHTS.sentryTurns ? -(turns + 1) * stack.kind.price : -Infinity;
  });
  return stack ? detach(stack, 1) : null;
}

/** Gives missions to the defenders, splitting stacks as needed. Returns the stacks that are left. */
export function defend(survey: Survey, stacks: readonly Stack[], missions: Missions): Stack[] {
  const calls = threatsTo(survey).flatMap((threat) =>
    stacks.flatMap((stack) => {
      const turns = turnsToAnswer(survey, stack, threat);
      return turns < Infinity ? [{ threat, stack, turns }] : [];
    }),
  );
  calls.sort((a, b) => Number(a.threat.isToAlly) - Number(b.threat.isToAlly) || a.turns - b.turns);
  for (const { threat, stack } of calls) {
    if (threat.need <= 0 || stack.units.length === 0) continue;
    const wanted = Math.ceil((threat.need / stack.strength) * stack.units.length);
    const party = detach(stack, Math.min(wanted, stack.units.length));
    threat.need -= party.strength;
    const goal = landing(survey, party.kind, party, threat.squad);
    missions.set(party, { task: "advance", goal, slack: 1 });
  }
  return stacks.filter(({ units }) => units.length > 0);
}

function threatsTo(survey: Survey): Threat[] {
  const { world, enemySquads, ownBuildings, allyBuildings, allyStacks, home, profile } = survey;
  const threats: Threat[] = [];
  const odds = profile.manoeuvres ? WEIGHTS.fieldOdds : WEIGHTS.defenceOdds;
  for (const squad of enemySquads) {
    const stride = squad.reach + squad.kind.movement * WEIGHTS.alarmTurns;
    const isToHq = gap(squad, home) <= stride;
    const isIntruder =
      depthOf(survey, squad) < profile.border && gapToNearest(ownBuildings, squad) <= stride;
    const isToAlly = !isToHq && !isIntruder;
    const menaced = isToAlly ? allyBuildings.filter((it) => gap(it, squad) <= stride) : [];
    if (isToAlly && menaced.length === 0) continue;
    // An ally is sent what it lacks on the spot.
    const present = isToAlly ? strengthOver(allyStacks, squad, WEIGHTS.alarmTurns) : 0;
    const need = mightOf(world, squad) * odds - present;
    if (need > 0)
      threats.push({ squad, isToHq: isToHq || menaced.some(({ isHq }) => isHq), isToAlly, need });
  }
  return threats.slice(0, WEIGHTS.mostThreats);
}

/** `Infinity` if the stack cannot help, or is better left to what it is doing. */
function turnsToAnswer(survey: Survey, stack: Stack, threat: Threat): number {
  const { squad, isToHq, isToAlly } = threat;
  const { kind } = stack;
  if (kind.damageTo[squad.kind.row] === 0 || kind.movement === 0) return Infinity;
  const isCalled = isToHq && depthOf(survey, stack) < WEIGHTS.noRecall;
  const longest = !isCalled ? WEIGHTS.answerTurns : isToAlly ? WEIGHTS.rescueTurns : Infinity;
  if (gap(stack, squad) - stack.reach > longest * kind.movement) return Infinity;
  const { world } = survey;
  // One route from the threat serves every stack that can stand where it does.
  const cost =
    kind.moveCost[world.components.Terrain.kind[squad.tile]] > 0
      ? routeFrom(world, kind, squad).costAt(stack.x, stack.y) - stack.reach
      : routeFrom(world, kind, stack).costToReach(squad, stack.reach);
  const turns = Math.max(0, gap(stack, squad) <= stack.reach ? 0 : cost) / kind.movement;
  return turns <= longest ? turns + gap(stack, squad) / 100 : Infinity;
}
