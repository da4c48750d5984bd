import type { VNode } from "preact";
import { Select, type SetupProps } from "../../../app/index.ts";
import { PLAYERS } from "../rules/opening.ts";
import type { DuelTypes } from "../rules/world.ts";
import { CreatureCard } from "./creature-card.tsx";
import { playerName } from "./words.ts";

/** No row has an empty id. */
const PICKED_LATER = "";

export function Setup({ tables, setup, onChange }: SetupProps<DuelTypes>): VNode {
  const rows = Object.entries(tables.creatures);
  const options = [
    { value: PICKED_LATER, label: "Picked when the duel begins" },
    ...rows.map(([value, { name }]) => ({ value, label: name })),
  ];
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
          <CreatureCard key={id} row={row} tables={tables} />
        ))}
      </div>
      <div class="row">
        {PLAYERS.map((player) => (
          <Select
            key={player}
            label={`${playerName(player)}'s creature`}
            options={options}
            value={setup.creatures?.[player]?.type ?? PICKED_LATER}
            onChange={(type) => choose(player, type)}
          />
        ))}
      </div>
    </div>
  );
}
