// The calls that are about a match's seats and its people, and not about its turns.
import { chatLineSchema, commandSchemas } from "@salient/runtime";
import * as z from "zod";
import { ask } from "./actions.ts";
import { MATCH, type Route, seatRoute } from "./route.ts";
import * as schemas from "./schemas.ts";

const UNSTAMPED = { id: true, turn: true } as const;

export const SEAT_ROUTES: readonly Route[] = [
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/resign`,
      name: "resign",
      summary: "Give up. If two or more sides play on, it takes effect with this turn",
      input: schemas.nothing,
      output: schemas.status,
    },
    (call) => ask(call, { type: "resign" }),
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/seats`,
      name: "changeSeat",
      summary: "Decide about your own seat, an open one, or one whose `graceMs` has run out",
      input: commandSchemas.seat.omit(UNSTAMPED),
      output: schemas.status,
    },
    (call, input) => ask(call, { type: "seat", ...input }),
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/cancel`,
      name: "cancelMatch",
      summary: "Delete a match that has not begun",
      input: schemas.nothing,
      output: z.object({ id: z.string() }),
    },
    async ({ services, room }) => {
      await services.rooms.cancel(room);
      return { id: room.id };
    },
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/rematch`,
      name: "offerRematch",
      summary: "Offer or accept a rematch. It is created once every person has",
      input: commandSchemas.rematch.omit(UNSTAMPED),
      output: schemas.status,
    },
    (call, input) => ask(call, { type: "rematch", ...input }),
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/chat`,
      name: "sendChat",
      summary: "Say something to the other seats",
      input: commandSchemas.chat.omit(UNSTAMPED),
      output: z.object({ chat: z.array(chatLineSchema).readonly() }),
    },
    async (call, input) => {
      await ask(call, { type: "chat", ...input });
      return { chat: call.room.hosted.chat };
    },
  ),
];
