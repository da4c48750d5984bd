import { cloneJson } from "@salient/ecs-core";
import { commandSchemas, knownModeIds, loadMode, writeReplay } from "@salient/runtime";
import * as z from "zod";
import { ApiError } from "../api-error.ts";
import { createMatch, endTurn, give, joinMatch } from "./actions.ts";
import { type MatchCall, matchRoute, type Route, route, seatRoute } from "./route.ts";
import * as schemas from "./schemas.ts";

const MATCH = "/api/matches/{id}";

/** The calls that serve any mode. They list the games that are registered by now. */
export const matchRoutes = (): Route[] => [
  route(
    {
      method: "get",
      path: "/api",
      name: "readServer",
      summary: "Read the server's modes and limits",
      input: schemas.nothing,
      output: z.object({
        modes: z.array(z.string()).readonly(),
        limits: z.record(z.string(), z.number()),
        matchesInMemory: z.int(),
      }),
    },
    ({ services: { limits, rooms } }) => ({
      modes: knownModeIds(),
      limits,
      matchesInMemory: rooms.inMemory,
    }),
  ),
  route(
    {
      method: "get",
      path: "/api/modes/{mode}",
      name: "readMode",
      summary: "Read a mode's default tables, which mods patch",
      input: schemas.nothing,
      output: z.object({
        name: z.string(),
        turns: z.enum(["simultaneous", "alternating"]),
        tables: schemas.jsonObject,
      }),
    },
    async ({ params }) => {
      if (!knownModeIds().includes(params.mode)) {
        throw new ApiError(404, "no-such-mode", `The modes are ${knownModeIds().join(", ")}.`);
      }
      const { name, turns, defaultTables } = await loadMode(params.mode);
      return { name, turns, tables: defaultTables };
    },
  ),
  route(
    {
      method: "post",
      path: "/api/matches",
      name: "createMatch",
      summary: "Create a match",
      status: 201,
      input: z.strictObject({ mode: z.enum(knownModeIds()), ...schemas.matchOptions.shape }),
      output: schemas.status,
    },
    createMatch,
  ),
  matchRoute(
    {
      method: "get",
      path: MATCH,
      name: "readMatch",
      summary: "Read the state, now or when a turn has begun",
      token: "optional",
      input: schemas.waiting,
      output: schemas.matchView,
    },
    async (call, { turn }) => {
      if (turn !== undefined) await call.room.reach(turn);
      return viewOf(call);
    },
  ),
  matchRoute(
    {
      method: "post",
      path: `${MATCH}/join`,
      name: "joinMatch",
      summary: "Take a seat",
      status: 201,
      input: schemas.joining,
      output: schemas.seating,
    },
    joinMatch,
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/orders`,
      name: "sendOrders",
      summary: "Give orders: all are taken, or none. In an alternating game this ends the turn",
      input: commandSchemas.orders.extend({ orders: z.array(schemas.order) }),
      output: schemas.acknowledgement,
    },
    (call, input) => give(call, { type: "orders", ...input }),
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/undo`,
      name: "undoOrder",
      summary: "Take back your latest pending order",
      input: commandSchemas.undo,
      output: schemas.acknowledgement,
    },
    (call, input) => give(call, { type: "undo", ...input }),
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/end-turn`,
      name: "endTurn",
      summary: "End your turn, or pass. It resolves once every seat has",
      input: z.strictObject({ turn: schemas.turnNumber }),
      output: schemas.acknowledgement,
    },
    (call, { turn }) => endTurn(call, turn),
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/clock`,
      name: "setClock",
      summary: "Stop or start the clock",
      input: commandSchemas.pause,
      output: schemas.acknowledgement,
    },
    (call, input) => give(call, { type: "pause", ...input }),
  ),
  matchRoute(
    {
      method: "get",
      path: `${MATCH}/replay`,
      name: "readReplay",
      summary: "Fetch the replay file of the turns that have resolved",
      input: schemas.nothing,
      output: schemas.jsonObject,
    },
    ({ room }) => JSON.parse(writeReplay(room.hosted.replay())),
  ),
];

function viewOf({ room, player }: MatchCall<number | null>): z.infer<typeof schemas.matchView> {
  const { match, hash } = room.hosted;
  const world = player === null ? match.world : match.preview(player);
  return {
    ...room.status(),
    player,
    outcome: match.world.outcome,
    hash,
    pending: player === null ? [] : [...match.pendingOrders(player)],
    // A copy, since the world may move on before the answer is sent.
    state: cloneJson(match.mode.describe(world, player ?? undefined)),
  };
}
