import type { Json, JsonObject } from "@salient/ecs-core";
import type { Seat } from "@salient/runtime";
import type { Game } from "../catalogue.ts";
import type { NewMatch } from "../session/local-session.ts";
import { levelsOf } from "./levels.ts";
import { checkConfig, fillSeats, mayBeHuman, randomSeed } from "./new-match.ts";

/** The match that a link asks for with `seed`, `seats` and `setup`. Throws the cause of a bad link. */
export async function matchFromLink(
  { card, mode }: Pick<Game, "card" | "mode">,
  tables: JsonObject,
  query: URLSearchParams,
): Promise<NewMatch> {
  const seed = Number(query.get("seed") || randomSeed());
  const setup = readSetup(query.get("setup"));
  // The words for a fault are loaded only when there is one.
  if (!mode.schemas.setup.safeParse(setup).success)
    (await import("./parse-typed.ts")).parseTyped(mode.schemas.setup, setup);
  const { config, players } = checkConfig(mode, tables, setup, seed);
  const seats = ["human", ...levelsOf(mode)];
  const chosen =
    query
      .get("seats")
      ?.split(",")
      .map((name) => readSeat(name, seats)) ?? [];
  if (chosen.length > players) {
    throw new Error(`The link has ${chosen.length} seats, but the match has ${players} players.`);
  }
  if (chosen.some((seat, player) => seat === "human" && !mayBeHuman(card, player))) {
    throw new Error(
      `The link gives a person a side that only the computer plays in ${card.title}.`,
    );
  }
  return { config, seats: fillSeats(card, chosen, players) };
}

function readSeat(name: string, seats: readonly Seat[]): Seat {
  const seat = seats.find((candidate) => candidate === name.trim().toLowerCase());
  if (!seat)
    throw new Error(`The link has the seat "${name}". A seat is one of ${seats.join(", ")}.`);
  return seat;
}

function readSetup(text: string | null): Json {
  try {
    return JSON.parse(text ?? "{}");
  } catch {
    throw new Error("The link is cut off or damaged: its set-up is not whole JSON.");
  }
}
