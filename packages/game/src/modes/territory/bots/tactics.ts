// Turns missions into orders. A squad near the enemy first plays its fight forward.
import { placeDecoys, shareDecoys } from "./decoys.ts";
import { Engagement } from "./engagement.ts";
import { type Squad, type Stack, squadsOf } from "./forces.ts";
import { best, gap, type Point, sumOf } from "./maths.ts";
import type { Missions } from "./mission.ts";
import type { Stance } from "./model/pieces.ts";
import type { OrderWriter } from "./order-writer.ts";
import { foesOf } from "./platoons.ts";
import { WEIGHTS } from "./profile.ts";
import { placeAt } from "./routes.ts";
import type { Survey } from "./survey.ts";

export function fight(
  survey: Survey,
  writer: OrderWriter,
  missions: Missions,
  decoyStacks: readonly Stack[],
): void {
  const squads = squadsOf([...missions.keys()]);
  const escorts = shareDecoys(squads, decoyStacks);
  const stances = new Map<Stack, Stance>();
  let trials = survey.profile.fightsTried;
  for (const squad of squads) {
    const decoys = escorts.get(squad) ?? [];
    const foes = trials > 0 ? foesOf(survey, squad) : [];
    let next = stepTowards(squad, missions.get(squad.stacks[0])?.goal ?? squad);
    if (sumOf(foes, ({ strength }) => strength) > squad.strength * WEIGHTS.nuisanceShare) {
      const radius = gap(squad, foes[0]) + WEIGHTS.supportRadius;
      const friends = squads.flatMap((other) =>
        other !== squad && gap(other, foes[0]) <= radius ? other.stacks : [],
      );
      const parties = { squad, friends, foes, decoys };
      next = new Engagement(survey, parties, missions, stances).decide(writer);
      trials--;
    }
    if (decoys.length === 0) continue;
    placeDecoys(survey, writer, decoys, placeAt(survey.world, next), nearFoe(survey, squad));
  }
  for (const [stack, { task, goal, slack }] of missions) {
    if (!stances.has(stack)) writer.command(stack.units, { task, goal: goal.tile, slack });
  }
}

/** About where the squad will be after a turn's walk. */
function stepTowards(squad: Squad, goal: Point): Point {
  const part = Math.min(1, squad.kind.movement / Math.max(1, gap(squad, goal)));
  return { x: squad.x + (goal.x - squad.x) * part, y: squad.y + (goal.y - squad.y) * part };
}

function nearFoe({ enemySquads }: Survey, squad: Squad): Squad | undefined {
  return best(enemySquads, (foe) => {
    const matters = foe.strength > squad.strength * WEIGHTS.nuisanceShare;
    const isNear = gap(foe, squad) <= foe.reach + WEIGHTS.supportRadius;
    return matters && isNear ? -gap(foe, squad) : -Infinity;
  });
}
