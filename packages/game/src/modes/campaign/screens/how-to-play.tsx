import type { VNode } from "preact";
import { levelsInOrder } from "../rules/setup.ts";
import type { Tables } from "../schema.ts";
import { Classes } from "./classes.tsx";
import { rounded } from "./words.ts";

export function HowToPlay({ tables }: { readonly tables: Tables }): VNode {
  const { leastDamage, killBonus, maxRank, growthBase, healing, maxHealth, turnLimit } =
    tables.rules;
  const levels = levelsInOrder(tables).map(({ name }) => name);
  return (
    <>
      <p>
        Defeat every enemy on each level: {levels.join(", ")}. If your whole party falls, the
        campaign is lost. After {turnLimit} turns it is a draw.
      </p>
      <h3>A turn is one move or one attack</h3>
      <ul>
        <li>Choose one of your characters, then a green cell to move to or a red one to attack.</li>
        <li>A move runs along a row, a column or a diagonal, and may jump over others.</li>
        <li>Reach is a square around the attacker. Nothing blocks an attack.</li>
        <li>
          Damage is attack less defence, and at least {rounded(leastDamage * 100)}% of the attack.
          You score the damage that you deal, and {killBonus} more for each kill.
        </li>
        <li>
          Whoever steps into reach is struck first, so let the enemy come to you. Point at an enemy
          to see its reach, and how hard it hits.
        </li>
      </ul>
      <Classes tables={tables} />
      <h3>Survivors grow</h3>
      <p>
        After a level, each survivor gains a rank, up to {maxRank}. Its attack and defence become (
        {growthBase} + its health)% of what they were, if that is more. Then it heals by {healing},
        up to {maxHealth}, and recruits fill the gaps. Finish a level in good health to grow
        fastest.
      </p>
      <h3>Controls</h3>
      <p>
        Point at a character, or rest a finger on it, to see its figures. On the board, the arrow
        keys move a cursor, <kbd>Enter</kbd> chooses its cell and <kbd>Esc</kbd> lets go of a
        character.
      </p>
    </>
  );
}
