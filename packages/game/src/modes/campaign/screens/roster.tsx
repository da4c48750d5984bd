import { Picture } from "@salient/shell/board";
import type { VNode } from "preact";
import { PLAYER } from "../rules/world.ts";
import { FIGURES, lookOf } from "./art/figures.ts";
import type { Controls } from "./controls.ts";
import { rounded } from "./words.ts";

/** The party, with a button that selects each member. */
export function Roster({ controls }: { readonly controls: Controls }): VNode {
  const { world, viewer } = controls.session.view.value;
  const party = controls.shown.value.characters.filter(({ owner }) => owner === PLAYER);
  return (
    <ul class="campaign-roster" aria-label="The party">
      {party.map(({ id, class: kind, rank, attack, defence, health }) => (
        <li key={id}>
          <button
            type="button"
            aria-pressed={controls.selectedId.value === id}
            disabled={viewer !== PLAYER || world.outcome !== null}
            onClick={() => controls.select(id)}
          >
            <Picture frame={FIGURES[lookOf(world.tables.classes[kind])]} />
            <strong class="figure">
              {world.tables.classes[kind].name} <span class="campaign-rank">Rank {rank}</span>
            </strong>
            <span class="campaign-figures muted">
              Attack <b>{rounded(attack)}</b> · Defence <b>{rounded(defence)}</b>
            </span>
            <span
              class="campaign-health"
              style={{ "--share": health / world.tables.rules.maxHealth }}
            >
              <span class="visually-hidden">Health {rounded(health)}</span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
