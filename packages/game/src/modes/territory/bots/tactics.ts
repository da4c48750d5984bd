// Turns missions into orders. A squad near the enemy first plays its fight forward.
import { Engagement } from "./engagement.ts";
import { type Squad, type Stack, squadsOf } from "./forces.ts";
import { gap, type Point, sumOf } from "./maths.ts";
import type { Missions } from "./mission.ts";
import type { Stance } from "./model/pieces.ts";
import type { OrderWriter } from "./order-writer.ts";
import { foesOf } from "./platoons.ts";
import { placeAt } from "./routes.ts";
import type { Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

export function fight(survey: Survey, writer: OrderWriter, missions: Missions): void {
  const squads = squadsOf([...missions.keys()]);
  const stances = new Map<Stack, Stance>();
  /** Where the squads whose fights have been tried will be, strongest first. */
  const engaged: Point[] = [];
  for (const squad of squads) {
    const isFree = !isSavingHq(survey, squad, missions);
    const foes = isFree ? foesOf(survey, squad) : [];
    const danger = sumOf(foes, ({ strength }) => strength);
    const rally = engaged.find((place) => gap(place, squad) <= WEIGHTS.rallyRadius);
    if (
      danger > squad.strength * WEIGHTS.nuisanceShare &&
      engaged.length < survey.profile.fightsTried
    ) {
      const radius = gap(squad, foes[0]) + WEIGHTS.supportRadius;
      const isNear = (place: Point): boolean => gap(place, foes[0]) <= radius;
      const friends = squads
        .flatMap((other) => (other !== squad && isNear(other) ? other.stacks : []))
        .concat(survey.allyStacks.filter(isNear));
      const parties = { squad, friends, foes, rally };
      engaged.push(new Engagement(survey, parties, missions, stances).decide(writer));
    } else if (danger > squad.strength) {
      // With no trials left, an outmatched squad joins a stronger one, or falls back.
      const goal = placeAt(survey.world, rally ?? survey.home);
      for (const stack of squad.stacks) missions.set(stack, { task: "move", goal, slack: 1 });
    }
  }
  for (const [stack, { task, goal, slack }] of missions) {
    if (!stances.has(stack)) writer.command(stack.units, { task, goal: goal.tile, slack });
  }
}

/** Whoever is sent against an enemy at the door of the HQ goes, whatever the odds. */
function isSavingHq({ home, enemyStacks }: Survey, squad: Squad, missions: Missions): boolean {
  return enemyStacks.some(
    (foe) =>
      foe.kind.captures &&
      gap(foe, home) <= 1 &&
      squad.stacks.some(
        (stack) => gap(missions.get(stack)?.goal ?? stack, foe) <= WEIGHTS.squadRadius,
      ),
  );
}
