import { counted, type Seat } from "@salient/runtime";
import { catalogue, type GameCard } from "../catalogue.ts";
import type { Entry } from "./store.ts";

export function cardOf({ modeId }: Entry): GameCard | undefined {
  return catalogue().find(({ id }) => id === modeId);
}

/** Such as "Territory, turn 12". */
export function describeProgress(entry: Entry): string {
  const title = cardOf(entry)?.title ?? entry.modeId;
  const { kind, turnsPlayed } = entry;
  if (kind !== "replay") return `${title}, turn ${turnsPlayed + 1}`;
  return `${title}, ${counted(turnsPlayed, "turn")}`;
}

export function describeSeats(seats: readonly Seat[]): string {
  return seats.map((seat) => (seat === "human" ? "person" : `${seat} bot`)).join(" v ");
}

export function describeTime({ time }: Entry): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
