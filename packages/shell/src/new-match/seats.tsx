import type { Seat } from "@salient/runtime";
import type { VNode } from "preact";
import type { Game } from "../catalogue.ts";
import { Side, seatName } from "../side.tsx";
import { Segmented } from "../ui/index.ts";
import { levelsOf } from "./levels.ts";
import { mayBeHuman } from "./new-match.ts";
import "./seats.css";

interface SeatsProps {
  readonly game: Game;
  readonly seats: readonly Seat[];
  /** The sentence below the seats. */
  explain?(seats: readonly Seat[]): string;
  onChange(seats: readonly Seat[]): void;
}

/** Chooses a person or a bot level for each side. */
export function Seats({
  game: { card, mode, screens },
  seats,
  explain = explainLocal,
  onChange,
}: SeatsProps): VNode {
  const choices = (player: number): readonly Seat[] =>
    mayBeHuman(card, player) ? ["human", ...levelsOf(mode)] : levelsOf(mode);
  return (
    <div class="seats">
      {seats.map((seat, player) => (
        <div key={player} class="seat">
          <span class="figure">
            <Side screens={screens} player={player} />
          </span>
          <Segmented
            label={`Who plays ${screens.playerName(player)}`}
            hideLabel
            value={seat}
            options={choices(player).map((value) => ({ value, label: seatName(value) }))}
            onChange={(value) => onChange(seats.with(player, value))}
          />
        </div>
      ))}
      <p class="muted">{explain(seats)}</p>
    </div>
  );
}

function explainLocal(seats: readonly Seat[]): string {
  const people = seats.filter((seat) => seat === "human").length;
  if (people === 0) return "The computer plays every side, and you watch.";
  return people === 1
    ? "You play against the computer."
    : `${people} people take turns at this screen.`;
}
