// Gives each spare squad a building to take, or else a place to gather.
import { headcountAt } from "@salient/ecs-core";
import { boundFor } from "./allies.ts";
import { detach, mightOf, type Squad, type Stack, squadsOf } from "./forces.ts";
import { best, gap, sumOf } from "./maths.ts";
import { landing, type Mission, type Missions, turnsToReach } from "./mission.ts";
import { musterPost } from "./posts.ts";
import type { Place } from "./routes.ts";
import { type Holding, mayAttack, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

interface Assault {
  readonly target: Holding;
  readonly isCapture: boolean;
  /** Gold for each turn that it takes. */
  readonly score: number;
}

export function attack(survey: Survey, stacks: readonly Stack[], missions: Missions): void {
  const squads = squadsOf(stacks);
  /** Where the strongest squad of each element is, or is going. */
  const meetings = new Map<string, { main: Squad; place: Place }>();
  for (const squad of squads) {
    const meeting = meetings.get(squad.kind.element);
    const backing = sumOf(squads, (other) =>
      gap(other, squad) <= WEIGHTS.supportRadius ? other.strength : 0,
    );
    const assault = chooseAssault(survey, squad, backing, meeting?.main);
    if (assault) storm(survey, squad, assault, missions);
    const place = meeting?.place ?? (assault ? squad : musterPost(survey, squad));
    if (!meeting) meetings.set(squad.kind.element, { main: squad, place });
    if (assault) continue;
    const slack = place === meeting?.main ? WEIGHTS.joinSlack : 0;
    for (const stack of squad.stacks) missions.set(stack, { task: "advance", goal: place, slack });
  }
}

/**
 * Wherever they are bound, stacks first raze what they can on the way: guns because they are slow
 * anyway, and the others if it is quickly done and they are not hurrying to a defence.
 */
export function shellInPassing(
  survey: Survey,
  missions: Missions,
  defenders: ReadonlySet<Stack>,
): void {
  const doomed = new Set<Holding>();
  for (const [stack, { task, goal }] of missions) {
    const isGun = stack.kind.dugInRange > 0;
    if (task === "move" || isInReach(stack, goal) || (defenders.has(stack) && !isGun)) continue;
    const longest = isGun ? WEIGHTS.longestSiege : WEIGHTS.briefSiege;
    const target = best(survey.enemyBuildings, (building) => {
      if (!isInReach(stack, building) || !mayAttack(survey, building.kind) || doomed.has(building))
        return -Infinity;
      const turns = Math.ceil(building.hp / harmTo(building, [stack]));
      return turns <= longest ? building.kind.worth / turns : -Infinity;
    });
    if (!target) continue;
    missions.set(stack, { task: "attack", goal: target, slack: 0 });
    if (harmTo(target, [stack]) >= target.hp) doomed.add(target);
  }
}

export function isInReach(stack: Stack, place: Place): boolean {
  return gap(stack, place) <= stack.reach && gap(stack, place) >= stack.kind.minRange;
}

function chooseAssault(
  survey: Survey,
  squad: Squad,
  backing: number,
  main: Squad | undefined,
): Assault | undefined {
  const { enemyBuildings, profile } = survey;
  // A small squad takes only what lies on its way to the main one.
  const isMinor = main !== undefined && squad.strength < main.strength * WEIGHTS.detachmentShare;
  const radius = isMinor ? squad.reach + WEIGHTS.detour : Infinity;
  const assaults = enemyBuildings
    .filter((target) => gap(squad, target) <= radius && mayAttack(survey, target.kind))
    .flatMap((target) => planAssault(survey, squad, target) ?? [])
    .sort((a, b) => b.score - a.score)
    .slice(0, WEIGHTS.targetsWeighed);
  return assaults.find(({ target }) => {
    // Allies count only if they will be there about as soon.
    const lead = gap(squad, target) + WEIGHTS.supportRadius;
    const help = sumOf(boundFor(survey.allyStacks, target), (ally) =>
      gap(ally, target) <= lead ? ally.strength : 0,
    );
    return backing + help >= guardOf(survey, squad, target) * profile.attackOdds;
  });
}

function planAssault(survey: Survey, squad: Squad, target: Holding): Assault | null {
  const { captureTurns } = target.kind.type;
  const isOpen =
    captureTurns !== null &&
    (headcountAt(survey.world, target.tile) === 0 ||
      squad.stacks.some((it) => it.tile === target.tile));
  const captor = isOpen ? squad.stacks.find(({ kind }) => kind.captures) : undefined;
  const byStorm = captor
    ? turnsToReach(survey, captor.kind, squad, target, 0) + (captureTurns ?? 0)
    : Infinity;
  const allies = boundFor(survey.allyStacks, target);
  const besiegers = allies.length > 0 ? [...squad.stacks, ...allies] : squad.stacks;
  const siegeTurns = Math.ceil(target.hp / harmTo(target, besiegers));
  const longest = target.isHq ? WEIGHTS.longestHqSiege : WEIGHTS.longestSiege;
  const bySiege =
    siegeTurns <= longest ? turnsToReach(survey, squad.kind, squad, target) + siegeTurns : Infinity;
  const { worth } = target.kind;
  const siege = worth / (bySiege + WEIGHTS.targetOffset);
  // What is captured is the enemy's loss and the player's gain.
  const capture = ((target.isHq ? 1 : 2) * worth) / (byStorm + WEIGHTS.targetOffset);
  const company = Math.min(1, sumOf(allies, ({ strength }) => strength) / squad.strength);
  const score = Math.max(siege, capture) * (1 + company * WEIGHTS.jointAppeal);
  return score > 0 ? { target, isCapture: capture > siege, score } : null;
}

/** What the building would lose in a turn, were all the stacks to fire on it. */
export function harmTo({ kind, readyIn }: Holding, stacks: readonly Stack[]): number {
  let [plain, piercing] = [0, 0];
  for (const stack of stacks) {
    const fire = stack.kind.siegeDamage * stack.units.length;
    if (stack.kind.pierces) piercing += fire;
    else plain += fire;
  }
  return piercing + Math.max(0, plain - (readyIn > 0 ? 0 : kind.defence));
}

/** The might of the enemies who would be at the target about as soon as the squad. */
function guardOf(survey: Survey, squad: Squad, target: Holding): number {
  const walk = turnsToReach(survey, squad.kind, squad, target) * WEIGHTS.foresight;
  return sumOf(survey.enemySquads, (foe) => {
    const stride = foe.reach + foe.kind.movement * (walk + 1);
    const isInTheWay = gap(squad, foe) + gap(foe, target) <= gap(squad, target) + foe.reach;
    return isInTheWay || gap(foe, target) <= stride ? mightOf(survey.world, foe) : 0;
  });
}

/** Those whose fire the target does not need take on other buildings in their reach. */
function storm(survey: Survey, squad: Squad, assault: Assault, missions: Missions): void {
  const { target, isCapture } = assault;
  const besiegers = new Map<Holding, Stack[]>();
  const isDoomed = (building: Holding): boolean =>
    harmTo(building, besiegers.get(building) ?? []) >= building.hp;
  for (const stack of squad.stacks) {
    if (isCapture || stack.kind.siegeDamage === 0) {
      missions.set(stack, escort(survey, stack, assault));
      continue;
    }
    while (stack.units.length > 0) {
      const next = isDoomed(target)
        ? best(survey.enemyBuildings, (building) =>
            isInReach(stack, building) && !isDoomed(building) && mayAttack(survey, building.kind)
              ? building.kind.worth / (building.hp + building.kind.defence)
              : -Infinity,
          )
        : target;
      const goal = next ?? target;
      const others = besiegers.get(goal) ?? [];
      const party = detach(
        stack,
        next && isInReach(stack, goal) ? enoughFor(goal, others, stack) : stack.units.length,
      );
      if (isInReach(stack, goal)) besiegers.set(goal, [...others, party]);
      missions.set(party, { task: "attack", goal, slack: 0 });
    }
  }
}

/** How many of the stack must join the others to bring the building down in one turn. */
export function enoughFor(
  building: Holding,
  others: readonly Stack[],
  { kind, units }: Stack,
): number {
  const harm = harmTo(building, others);
  const wanted = building.hp - harm + (harm > 0 || kind.pierces ? 0 : building.kind.defence);
  return Math.min(units.length, Math.ceil(wanted / kind.siegeDamage));
}

function escort(survey: Survey, stack: Stack, { target, isCapture }: Assault): Mission {
  const task = isCapture && stack.kind.captures ? "move" : "advance";
  return { task, goal: landing(survey, stack.kind, stack, target), slack: 0 };
}
