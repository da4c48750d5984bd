// Which of the enemy's squads the army would beat, by playing each fight forward in the combat model.
import type { UnitKind } from "../catalogue.ts";
import { goldIn, type Squad, type Stack } from "../forces.ts";
import { best, gap, sumOf } from "../maths.ts";
import { CHARGE, Group, groundOf, HOLD, Side, type Stance } from "../model/pieces.ts";
import { Skirmish } from "../model/skirmish.ts";
import { enemyGroups, fortsAround, platoonsOf } from "../platoons.ts";
import type { Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";

/** `prey` can be attacked. One that is `held` cannot, but its own charge would fail too. */
export type Verdict = "prey" | "held" | "feared";

export interface Front {
  readonly squad: Squad;
  readonly gold: number;
  /** The own stacks that are near enough to take part. */
  readonly friends: readonly Stack[];
  readonly verdict: Verdict;
}

/** How far the stack could fire in the coming turn. */
export function nextReach({ reach, kind }: Stack): number {
  return Math.max(reach, kind.range + kind.movement);
}

export function judgeFronts(survey: Survey, army: readonly Stack[], decoy?: UnitKind): Front[] {
  const judged: Front[] = [];
  return survey.enemySquads.map((squad): Front => {
    const gold = goldIn(squad.stacks);
    const friends = army.filter((stack) => gap(stack, squad) <= WEIGHTS.joinRange);
    const nearest = best(friends, (stack) => -gap(stack, squad));
    if (!nearest) return { squad, gold, friends, verdict: "feared" };
    if (isAtTheDoor(survey, squad)) return { squad, gold, friends, verdict: "prey" };
    // One fight settles all the squads around it.
    const same = judged.find((front) => gap(front.squad, squad) <= WEIGHTS.sameFront);
    if (same) return { squad, gold, friends, verdict: same.verdict };
    // Any enemy counts that could help the squad, or fire on those who go for it.
    const foes = survey.enemyStacks.filter(
      (foe) =>
        Math.min(gap(foe, squad), gap(foe, nearest)) <= Math.max(WEIGHTS.sameFront, nextReach(foe)),
    );
    const front = { squad, gold, friends, verdict: verdictOn(survey, squad, friends, foes, decoy) };
    judged.push(front);
    return front;
  });
}

/** An enemy that could walk into the HQ is fought whatever the odds. */
function isAtTheDoor({ home }: Survey, { stacks }: Squad): boolean {
  return stacks.some((stack) => stack.kind.captures && gap(stack, home) <= 1);
}

function verdictOn(
  survey: Survey,
  squad: Squad,
  friends: readonly Stack[],
  foes: readonly Stack[],
  decoy?: UnitKind,
): Verdict {
  const ratio = sumOf(friends, (it) => it.strength) / sumOf(foes, (it) => it.strength);
  if (ratio > WEIGHTS.sureOdds) return "prey";
  if (ratio < 1 / WEIGHTS.sureOdds) return "feared";
  const skirmish = skirmishOf(survey, friends, foes, decoy);
  const trade = (reply: Stance): number => {
    for (const group of skirmish.enemy) group.stance = reply;
    skirmish.play(WEIGHTS.frontTurns);
    return (skirmish.losses[Side.enemy] + 1) / (skirmish.losses[Side.own] + 1);
  };
  const isAtHome = gap(squad, survey.home) <= WEIGHTS.lastStand;
  const odds = isAtHome ? WEIGHTS.homeOdds : WEIGHTS.preyOdds;
  const charged = trade(CHARGE);
  if (charged >= odds && trade(HOLD) >= odds) return "prey";
  return charged >= WEIGHTS.holdOdds ? "held" : "feared";
}

function skirmishOf(
  survey: Survey,
  friends: readonly Stack[],
  foes: readonly Stack[],
  decoy?: UnitKind,
): Skirmish {
  const { world, catalogue } = survey;
  const isDecoy = ({ kind }: Stack): boolean => kind === decoy && !catalogue.spreadsByUnits;
  const fighters = friends.every(isDecoy) ? friends : friends.filter((it) => !isDecoy(it));
  const own = platoonsOf(fighters, Side.own, WEIGHTS.mostPlatoons).map(({ group }) => group);
  const count = sumOf(friends, (it) => (fighters.includes(it) ? 0 : it.units.length));
  if (decoy && count > 0) {
    const { x, y } = own[0].start;
    const wave = Math.min(count, Math.max(WEIGHTS.leastWave, Math.ceil(count * WEIGHTS.waveShare)));
    own.push(new Group({ kind: decoy, x, y, count, hp: count * decoy.hp }, Side.own, wave, own[0]));
  }
  for (const group of own) group.stance = CHARGE;
  const manned = fortsAround(survey, fighters[0], foes[0]).filter(
    ({ x, y }) => world.index.stacks.headcount[y * world.grid.width + x] > 0,
  );
  return new Skirmish(groundOf(world), own, enemyGroups(survey, foes), manned);
}
