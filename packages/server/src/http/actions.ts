// What the general routes and a game's named ones both do.
import { randomUUID } from "node:crypto";
import type { Json } from "@salient/ecs-core";
import type { Command, MatchStatus, SeatRequest } from "@salient/runtime";
import type * as z from "zod";
import { type MatchRequest, planMatch } from "../match/new-match.ts";
import { newToken } from "../secrets.ts";
import { countCommand } from "../services.ts";
import type { Call, MatchCall } from "./route.ts";
import type { acknowledgement, joining, seating } from "./schemas.ts";

type Acknowledgement = z.infer<typeof acknowledgement>;

export async function createMatch(call: Call, request: MatchRequest): Promise<MatchStatus> {
  const { rooms, countNewMatch } = call.services;
  await countNewMatch(call.address);
  rooms.checkSpace();
  const room = await rooms.create(await planMatch(request, call.services));
  room.attend(null);
  return room.status();
}

/** Takes a seat, and gives its first orders. If they are refused, the seat stays open. */
export async function joinMatch(
  { room }: MatchCall<number | null>,
  { name, player: wanted, key }: z.infer<typeof joining>,
  orders: readonly Json[] = [],
): Promise<z.infer<typeof seating>> {
  const token = newToken(room.id, key);
  return { player: await room.join({ token, name: name ?? null, player: wanted, orders }), token };
}

export async function give(call: MatchCall<number>, command: Command): Promise<Acknowledgement> {
  const { room, player } = call;
  await countCommand(call, command);
  await room.command(player, command);
  return { turn: room.hosted.turn, pending: [...room.hosted.stanceOf(player).pending] };
}

export function endTurn(call: MatchCall<number>, turn: number): Promise<Acknowledgement> {
  return give(call, { type: "end", id: randomUUID(), turn });
}

/** Gives a command that belongs to no turn, and answers with where the match then stands. */
export async function ask(call: MatchCall<number>, request: SeatRequest): Promise<MatchStatus> {
  await give(call, { ...request, id: randomUUID(), turn: call.room.hosted.turn });
  return call.room.status();
}
