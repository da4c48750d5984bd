// Gives every fighter a part: sentry, patient, defender, attacker or decoy.
import { decoyKind, decoysWanted } from "./decoys.ts";
import { chooseSentry, defend, needsSentry } from "./defence.ts";
import { manoeuvre } from "./field/field.ts";
import { sendWings } from "./field/wings.ts";
import type { Stack } from "./forces.ts";
import { best, gap, sumOf } from "./maths.ts";
import type { Memory } from "./memory.ts";
import type { Missions } from "./mission.ts";
import { attack, shellInPassing } from "./offence.ts";
import type { OrderWriter } from "./order-writer.ts";
import { mayAttack, type Survey } from "./survey.ts";
import { fight } from "./tactics.ts";
import { WEIGHTS } from "./weights.ts";

export interface Army {
  /** The fighters, without the sentry, and without decoys that are bought by their number. */
  readonly stacks: readonly Stack[];
  /** How many more cheap units it could use as those. */
  readonly vacancies: number;
}

export function commandArmy(
  survey: Survey,
  writer: OrderWriter,
  all: readonly Stack[],
  aims: Memory["aims"],
): Army {
  const sentry = chooseSentry(survey, all);
  if (sentry) writer.command(sentry.units, { task: "move", goal: survey.home.tile, slack: 0 });
  const present = all.filter((stack) => stack.units.length > 0 && !leavesHq(survey, writer, stack));
  const decoy = decoyKind(survey, present);
  const decoys = present.filter(({ kind }) => kind === decoy);
  const fighters = present.filter(({ kind }) => kind !== decoy);

  const missions: Missions = new Map();
  const unwanted = defend(survey, fighters, missions);
  const defenders = new Set(missions.keys());
  const spare = unwanted.filter((stack) => !goesToHeal(survey, stack, missions));
  if (survey.profile.manoeuvres) {
    attack(survey, sendWings(survey, spare, missions, aims), missions);
    manoeuvre(survey, writer, missions, decoys);
  } else {
    attack(survey, spare, missions);
    shellInPassing(survey, missions, defenders);
    fight(survey, writer, missions);
  }

  const stacks = [...missions.keys()];
  const sentries = Number(!sentry && needsSentry(survey));
  // Where fire goes by the crowd, decoys are bought as any fighter is, for what they add.
  if (!decoy || survey.catalogue.spreadsByUnits)
    return { stacks: [...stacks, ...decoys], vacancies: sentries };
  const lacking = decoysWanted(survey, decoy, stacks) - sumOf(decoys, ({ units }) => units.length);
  return { stacks, vacancies: sentries + Math.max(0, lacking) };
}

/** A level that may not attack an HQ yet must not capture one by standing in it. */
function leavesHq(survey: Survey, writer: OrderWriter, stack: Stack): boolean {
  const hq = survey.enemyBuildings.find(({ isHq, tile }) => isHq && tile === stack.tile);
  if (!hq || mayAttack(survey, hq.kind)) return false;
  writer.command(stack.units, { task: "move", goal: survey.home.tile, slack: 0 });
  return true;
}

/** The badly wounded walk to a building that heals, if one is near, and the wounded stay there. */
function goesToHeal({ ownBuildings }: Survey, stack: Stack, missions: Missions): boolean {
  const { kind, units } = stack;
  const health = stack.hp / (kind.hp * units.length);
  if (health >= WEIGHTS.healedAt) return false;
  const hospital = best(ownBuildings, (building) => {
    const { aura } = building.kind;
    if (!aura?.heal || !aura.covers[kind.row]) return -Infinity;
    const away = gap(stack, building) - aura.radius;
    return away <= (health < WEIGHTS.healBelow ? kind.movement * WEIGHTS.healTurns : 0)
      ? -away
      : -Infinity;
  });
  if (hospital) missions.set(stack, { task: "move", goal: hospital, slack: 0 });
  return hospital !== undefined;
}
