import { counted } from "@salient/runtime/kit";
import { classes, SideBadge } from "@salient/shell";
import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import { WARRIORS } from "./art/warriors.ts";
import type { Controls } from "./controls.ts";
import { LIVERIES } from "./sides.ts";

/** One army's banner, with a bar for each of its units. */
export function Roster(props: { readonly controls: Controls; readonly player: number }): VNode {
  const { controls, player } = props;
  const { name, colour, dark } = LIVERIES[player];
  const { units, toMove } = controls.shown.value;
  const army = units.filter(({ owner, hp }) => owner === player && hp > 0);
  const seat = controls.session.seats[player];
  return (
    <section
      class={classes("hex-roster", `hex-roster-${player}`, toMove === player && "is-active")}
      style={{ "--army": colour, "--army-dark": dark }}
      aria-label={`${name} army`}
    >
      <Picture frame={WARRIORS[player]} />
      <h2>
        <SideBadge player={player} colour="currentColor">
          {name}
        </SideBadge>
      </h2>
      <p class="hex-seat">{seat === "human" ? "Player" : `Computer (${seat})`}</p>
      <p class="hex-strength figure">
        {counted(army.length, "unit")} · {army.reduce((sum, { hp }) => sum + hp, 0)} hp
      </p>
      <ul aria-hidden="true">
        {army.map(({ id, hp, maxHp }) => (
          <li key={id} style={{ "--share": hp / maxHp }} />
        ))}
      </ul>
    </section>
  );
}
