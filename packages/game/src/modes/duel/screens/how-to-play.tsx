import { counted } from "@salient/runtime/kit";
import { KeyAdvice, KeyButton } from "@salient/shell";
import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import type { DuelTables } from "../schema.ts";
import { ITEMS } from "./art/props.ts";
import { CreatureCard } from "./creature-card.tsx";
import { describeEffect } from "./words.ts";

export function HowToPlay({ tables }: { readonly tables: DuelTables }): VNode {
  const { fullEnergy, itemEvery, turnLimit } = tables.rules;
  const items = Object.entries(tables.items);
  return (
    <>
      <p>Bring the other creature to 0 hp. A turn is one move, or one skill.</p>
      <ul>
        <li>
          <b>Move.</b> Choose your creature, and then a red cell. Every move charges energy.
        </li>
        <li>
          <b>Skill.</b> At {fullEnergy} energy, press the skill's button or <KeyButton usual="S" />.
          An enemy in its area loses hp equal to your attack. Nothing else does damage.
        </li>
        <li>
          <b>Dodge.</b> When the enemy is charged, the cells that it is sure to hit are shaded. Do
          not end your turn on one.
        </li>
      </ul>
      <h3>Creatures</h3>
      <div class="duel-cards">
        {Object.entries(tables.creatures).map(([id, row]) => (
          <CreatureCard key={id} row={row} tables={tables} />
        ))}
      </div>
      {items.length > 0 && (
        <>
          <h3>Items</h3>
          <p>One appears every {counted(itemEvery, "turn")}. End a move on it to take it.</p>
          <ul>
            {items.map(([id, item]) => (
              <li key={id}>
                <span class="duel-stat">
                  <Picture frame={ITEMS[item.art]} />
                </span>{" "}
                <b>{item.name}</b> gives {describeEffect(item)}.
              </li>
            ))}
          </ul>
        </>
      )}
      <h3>Good to know</h3>
      <p>
        The arrow keys and <kbd>Enter</kbd> work the board too. After {turnLimit} turns the duel is
        a draw.
      </p>
      <KeyAdvice />
    </>
  );
}
