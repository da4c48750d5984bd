import { SideBadge } from "@salient/shell";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controls } from "./controls.ts";
import { CreatureCard } from "./creature-card.tsx";
import { playerName } from "./words.ts";

/** Covers the board while a person picks. The pick is an order like any other. */
export function Picker(props: { readonly controls: Controls; readonly player: number }): VNode {
  const { controls, player } = props;
  const { tables } = controls.session.config;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [player]);
  return (
    <section class="duel-picker" aria-label="Creatures">
      <h2 ref={heading} tabIndex={-1}>
        <SideBadge player={player}>{playerName(player)}, pick your creature</SideBadge>
      </h2>
      <div class="duel-cards">
        {Object.entries(tables.creatures).map(([creature, row]) => (
          <button
            key={creature}
            type="button"
            // The second click of a double one would pick for the next person.
            onClick={({ detail }) => detail > 1 || controls.submit({ order: "pick", creature })}
          >
            <CreatureCard row={row} tables={tables} />
          </button>
        ))}
      </div>
    </section>
  );
}
