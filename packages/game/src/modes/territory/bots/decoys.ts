// Where fire is spread by tiles, a cheap unit alone on a tile draws as much of it as a full stack.
// Where it goes by the crowd, cheap units still thin out the fire on dear ones.
import { builderKind } from "./builders.ts";
import type { UnitKind } from "./catalogue.ts";
import { goldIn, type Stack } from "./forces.ts";
import { best, sumOf } from "./maths.ts";
import type { Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

/** The kind that serves as a decoy, if the army has far dearer units to shield. */
export function decoyKind(survey: Survey, stacks: readonly Stack[]): UnitKind | undefined {
  const kind = builderKind(survey);
  if (!kind || !survey.profile.manoeuvres) return undefined;
  const dear = stacks.filter((stack) => stack.kind.price >= kind.price * WEIGHTS.decoyRatio);
  return goldIn(dear) * 2 > goldIn(stacks) ? kind : undefined;
}

/**
 * With `n` tiles in all and `m` of them real, one more decoy turns aside about `m / n²` of a volley.
 * Decoys are added until that is no longer worth their price.
 */
export function decoysWanted(survey: Survey, kind: UnitKind, army: readonly Stack[]): number {
  const main = best(army, ({ strength }) => strength);
  if (!main) return 0;
  const { enemyStacks, catalogue } = survey;
  const fire = sumOf(enemyStacks, (foe) => foe.kind.damageTo[main.kind.row] * foe.units.length);
  const volley = Math.min(goldIn(army), (fire / main.kind.hp) * main.kind.price);
  const real = Math.ceil(sumOf(army, ({ units }) => units.length) / catalogue.stackLimit);
  const tiles = Math.sqrt((volley * real) / (kind.price * WEIGHTS.decoyReturn));
  return Math.min(WEIGHTS.mostDecoys, Math.floor(tiles - real));
}
