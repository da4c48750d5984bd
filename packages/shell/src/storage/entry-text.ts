import type { JsonObject, Mode } from "@salient/ecs-core";
import { counted, rulesOf } from "@salient/runtime";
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

/** Such as "Classic, modded". Empty for the plain rules of a game that has no rule sets. */
export function describeRules(mode: Mode, tables: JsonObject): string {
  const { ruleset, isModded } = rulesOf(mode, tables);
  const name = ruleset && mode.rulesets?.[ruleset].name;
  return [name, isModded && "modded"].filter(Boolean).join(", ");
}

/** An entry that is older than rule sets was played with the first. */
export function rulesOfEntry(entry: Entry): string {
  return entry.rules ?? Object.values(cardOf(entry)?.rulesets ?? {}).at(0) ?? "";
}

/** Such as "Ann + easy bot v Bob + easy bot". */
export function describeSeats({ seats, names, teams = [...seats.keys()] }: Entry): string {
  const players = seats.map((seat, player) =>
    seat === "human" ? (names?.[player] ?? "person") : `${seat} bot`,
  );
  return [...new Set(teams)]
    .map((team) => players.filter((_, player) => teams[player] === team).join(" + "))
    .join(" v ");
}

export function describeTime({ time }: Entry): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
