// A building that stands at once shelters a stack from this very turn's fire.
import { checkSite, idOf } from "@salient/ecs-core";
import { detach, type Stack } from "../forces.ts";
import { best, gap } from "../maths.ts";
import type { OrderWriter } from "../order-writer.ts";
import { type Blueprint, blueprintsOf } from "../sites.ts";
import { isBait } from "../strikes.ts";
import { goldOf, type Survey } from "../survey.ts";
import { WEIGHTS } from "../weights.ts";
import type { Mover } from "./mover.ts";
import type { Threats } from "./threats.ts";

/** Builds under the dear stacks that stay where they are. A decoy does it for those that cannot build. */
export function buildCover(
  survey: Survey,
  writer: OrderWriter,
  mover: Mover,
  threats: Threats,
  fighters: readonly Stack[],
  decoys: readonly Stack[],
): void {
  const served = new Set<number>();
  for (const stack of fighters) {
    const { tile, x, y, kind } = stack;
    const stake = mover.stakeAt(stack);
    if (mover.stops.get(stack)?.tile !== tile || stake < WEIGHTS.digStake || served.has(tile))
      continue;
    if (threats.at(stack, kind).fireNext < WEIGHTS.digFire) continue;
    const type = coverFor(survey, stack, stake)?.kind.type.id;
    if (type === undefined) continue;
    served.add(tile);
    if (writer.give({ order: "build", type, at: [x, y] })) continue;
    const near = best(decoys, (it) =>
      it.kind.builds && it.units.length > 0 && gap(it, stack) <= it.kind.movement
        ? -gap(it, stack)
        : -Infinity,
    );
    if (!near) continue;
    const units = detach(near, 1).units.map((unit) => idOf(survey.world, unit));
    writer.give({ order: "build", type, at: [x, y], units });
  }
}

function coverFor(survey: Survey, { tile }: Stack, stake: number): Blueprint | undefined {
  const most = Math.min(goldOf(survey), stake * WEIGHTS.coverShare);
  return best(blueprintsOf(survey), ({ kind, price }) => {
    const isOfUse = kind.buildTurns === 0 && kind.defence > 0 && price <= most;
    if (
      !isOfUse ||
      isBait(survey, kind, stake) ||
      checkSite(survey.world, survey.player, kind.row, tile)
    )
      return -Infinity;
    return (kind.defence + kind.income * WEIGHTS.savingTurns) / (price + 1);
  });
}
