import { randomUUID } from "node:crypto";
import { botsOf } from "@salient/ecs-core";
import { commandSchemas, knownModeIds, loadMode } from "@salient/runtime";
import * as z from "zod";
import { ApiError } from "../api-error.ts";
import { createMatch, endTurn, give, joinMatch } from "./actions.ts";
import {
  JsonText,
  MATCH,
  type MatchCall,
  matchRoute,
  type Route,
  route,
  seatRoute,
} from "./route.ts";
import * as schemas from "./schemas.ts";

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
      summary: "Read a mode's bots, its rule sets and its default tables, which mods patch",
      input: schemas.nothing,
      output: z.object({
        name: z.string(),
        turns: z.enum(["simultaneous", "alternating"]),
        levels: z.array(z.string()).describe("Its bots, from the weakest up."),
        rulesets: z.array(z.object({ id: z.string(), name: z.string(), description: z.string() })),
        tables: schemas.jsonObject,
      }),
    },
    async ({ params }) => {
      if (!knownModeIds().includes(params.mode)) {
        throw new ApiError(404, "no-such-mode", `The modes are ${knownModeIds().join(", ")}.`);
      }
      const mode = await loadMode(params.mode);
      const rulesets = Object.entries(mode.rulesets ?? {}).map(([id, { name, description }]) => ({
        id,
        name,
        description,
      }));
      const { name, turns, defaultTables } = mode;
      return { name, turns, levels: [...botsOf(mode).keys()], rulesets, tables: defaultTables };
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
      method: "get",
      path: `${MATCH}/status`,
      name: "readStatus",
      summary: "Read who is in the match and how far it is, without its position",
      token: "optional",
      input: schemas.nothing,
      output: schemas.matchSummary,
    },
    summaryOf,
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
      path: `${MATCH}/resume-turn`,
      name: "resumeTurn",
      summary: "Take back the end of your turn, while it waits for the others",
      input: z.strictObject({ turn: schemas.turnNumber }),
      output: schemas.acknowledgement,
    },
    (call, { turn }) => give(call, { type: "resume", id: randomUUID(), turn }),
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
    async ({ room: { hosted, referee } }) => {
      if (hosted.position.hasFog) {
        throw new ApiError(409, "fog", "Under fog of war, the replay has to wait for the end.");
      }
      const record = { turns: [...hosted.history], hashes: [...hosted.hashes] };
      return new JsonText(await referee.read("replay", { ...record, seats: hosted.seating.kinds }));
    },
  ),
];

function summaryOf({
  room,
  player,
}: MatchCall<number | null>): z.infer<typeof schemas.matchSummary> {
  return { ...room.status(), player, outcome: room.hosted.position.snapshot.outcome };
}

async function viewOf(call: MatchCall<number | null>): Promise<z.infer<typeof schemas.matchView>> {
  const { hosted, referee } = call.room;
  const stance = hosted.stanceOf(call.player);
  return {
    ...summaryOf(call),
    hash: stance.position.hasFog ? null : stance.position.hash,
    pending: [...stance.pending],
    chat: call.player === null ? [] : hosted.chat,
    state: await referee.describe(stance),
  };
}
