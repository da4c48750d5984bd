// What the general routes and a game's named ones both do.
import type { Json } from "@salient/ecs-core";
import type { Command, MatchStatus } from "@salient/runtime";
import type * as z from "zod";
import { type MatchRequest, planMatch } from "../match/new-match.ts";
import { newToken } from "../secrets.ts";
import type { Call, MatchCall } from "./route.ts";
import type { acknowledgement, joining, seating } from "./schemas.ts";

export async function createMatch(call: Call, request: MatchRequest): Promise<MatchStatus> {
  const { rooms, countNewMatch } = call.services;
  await countNewMatch(call.address);
  rooms.checkSpace();
  const room = await rooms.create(await planMatch(request, call.services));
  room.attend(null);
  const status = room.status();
  await room.synced();
  return status;
}

/** Takes a seat, and gives its first orders. If they are refused, the seat stays open. */
export function joinMatch(
  { room }: MatchCall<number | null>,
  { name, player: wanted, key }: z.infer<typeof joining>,
  firstOrders: readonly Json[] = [],
): z.infer<typeof seating> {
  const { hosted } = room;
  const token = newToken(room.id, key);
  const holder = hosted.seating.holderOf(token);
  if (holder !== undefined) return { player: holder, token };
  const player = hosted.seating.openSeat(wanted);
  hosted.tryOut(player, firstOrders);
  room.join(player, token, name ?? null);
  if (firstOrders.length > 0) {
    room.command(player, {
      type: "orders",
      id: "join",
      turn: hosted.turn,
      orders: [...firstOrders],
    });
  }
  return { player, token };
}

export function give(
  { room, player }: MatchCall<number>,
  command: Command,
): z.infer<typeof acknowledgement> {
  room.command(player, command);
  return { turn: room.hosted.turn, pending: [...room.hosted.match.pendingOrders(player)] };
}

export function endTurn(call: MatchCall<number>, turn: number): z.infer<typeof acknowledgement> {
  return give(call, { type: "end", id: "end", turn });
}
