import { Select, type SetupProps, SideBadge } from "@salient/shell";
import type { VNode } from "preact";
import { PLAYERS } from "../rules/opening.ts";
import type { DuelTypes } from "../rules/world.ts";
import { CreatureCard } from "./creature-card.tsx";
import { playerName } from "./words.ts";

/** No row has an empty id. */
const PICKED_LATER = "";

export function Setup({ tables, setup, onChange }: SetupProps<DuelTypes>): VNode {
  const rows = Object.entries(tables.creatures);
  const options = [
    { value: PICKED_LATER, label: "Picked at the start" },
    ...rows.map(([value, { name }]) => ({ value, label: name })),
  ];
  const typeOf = (player: number): string => setup.creatures?.[player]?.type ?? PICKED_LATER;
  const choose = (player: number, type: string): void => {
    const creatures = PLAYERS.map((seat) => setup.creatures?.[seat] ?? {});
    const { type: _, ...rest } = creatures[player];
    const entrant = type === PICKED_LATER ? rest : { ...rest, type };
    onChange({ ...setup, creatures: creatures.with(player, entrant) });
  };
  return (
    <div class="stack">
      <div class="duel-cards">
        {rows.map(([id, row]) => (
          <button
            key={id}
            type="button"
            aria-pressed={typeOf(0) === id}
            onClick={() => choose(0, typeOf(0) === id ? PICKED_LATER : id)}
          >
            <CreatureCard row={row} tables={tables} />
            <span class="duel-card-owners">
              {PLAYERS.map(
                (player) => typeOf(player) === id && <SideBadge key={player} player={player} />,
              )}
            </span>
          </button>
        ))}
      </div>
      <div class="row">
        {PLAYERS.map((player) => (
          <Select
            key={player}
            label={`${playerName(player)}'s creature`}
            options={options}
            value={typeOf(player)}
            onChange={(type) => choose(player, type)}
          />
        ))}
      </div>
    </div>
  );
}
