import { THOUSANDTHS, toThousandths } from "@salient/runtime/kit";
import { type CharacterClass, MAX_FIGURE, type Rules } from "../schema.ts";
import type { Figures } from "./world.ts";

const HUNDRED_PER_CENT = 100 * THOUSANDTHS;

/** Attack and defence grow by the health that was left, and only then is the character healed. */
export function levelUp(rules: Rules, { rank, attack, defence, health }: Figures): Figures {
  const growth = toThousandths(rules.growthBase) + health;
  const grown = (old: number): number =>
    Math.min(
      toThousandths(MAX_FIGURE),
      Math.max(old, Math.round((old * growth) / HUNDRED_PER_CENT)),
    );
  return {
    rank: Math.min(rules.maxRank, rank + 1),
    attack: grown(attack),
    defence: grown(defence),
    health: Math.min(toThousandths(rules.maxHealth), health + toThousandths(rules.healing)),
  };
}

export function recruitFigures(rules: Rules, kind: CharacterClass, rank: number): Figures {
  let figures: Figures = {
    rank: 1,
    attack: toThousandths(kind.attack),
    defence: toThousandths(kind.defence),
    health: toThousandths(rules.recruitHealth),
  };
  for (let earned = 1; earned < rank; earned++) figures = levelUp(rules, figures);
  return figures;
}
