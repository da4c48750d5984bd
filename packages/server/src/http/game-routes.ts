// Serves the calls that a game describes in its own words.
import { randomUUID } from "node:crypto";
import type { Json } from "@salient/ecs-core";
import type { GameRoute } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import type { RouteCall } from "../work/game-route-call.ts";
import { createMatch, endTurn, give, joinMatch } from "./actions.ts";
import { type MatchCall, matchRoute, type Route, route, seatRoute } from "./route.ts";
import * as schemas from "./schemas.ts";

interface Named {
  readonly id: string;
  readonly name: string;
}

export function gameRoute(mode: Named, given: GameRoute): Route {
  const { name, summary } = given;
  const matches = `/api/${mode.id}/matches`;
  if (given.kind === "create") {
    const shapes = { input: schemas.matchOptions, output: schemas.status };
    return route(
      { name, summary, path: matches, method: "post", status: 201, ...shapes },
      (call, options) => {
        const setup = { ...given.setup(options.seats), ...options.setup };
        return createMatch(call, { ...options, mode: mode.id, setup });
      },
    );
  }
  const described = { name, summary, path: `${matches}/{id}${given.path}` };
  const { acknowledgement } = schemas;
  const askGame = <Answer>(call: MatchCall<number | null>, input: unknown): Promise<Answer> => {
    checkMode(mode, call);
    return answerOf(call, { route: name, params: call.params, input }) as Promise<Answer>;
  };
  switch (given.kind) {
    case "join": {
      const input = schemas.joining.extend(given.input.shape);
      return matchRoute(
        { ...described, method: "post", status: 201, input, output: schemas.seating },
        async (call, joining) => {
          const { turn } = call.room.hosted;
          const endsTurn = await askGame<boolean>(call, joining);
          const seat = await joinMatch(call, joining, given.orders(joining));
          if (endsTurn) await endTurn({ ...call, player: seat.player }, turn);
          return seat;
        },
      );
    }
    case "read": {
      const { token, input = schemas.nothing, output } = given;
      return matchRoute({ ...described, method: "get", token, input, output }, askGame);
    }
    case "order":
      return seatRoute(
        { ...described, method: "put", input: given.input, output: acknowledgement },
        async (call, input) => {
          const { turn, orders } = await askGame<{ turn: number; orders: Json[] }>(call, input);
          return give(call, { type: "orders", id: randomUUID(), turn, orders });
        },
      );
    case "end-turn":
      return seatRoute(
        { ...described, method: "post", input: given.input, output: acknowledgement },
        (call, input) => {
          checkMode(mode, call);
          return endTurn(call, given.turn(input));
        },
      );
  }
}

/** Has the game's code answer, and gives it whatever it turns out to need. */
async function answerOf(call: MatchCall<number | null>, asked: RouteCall): Promise<unknown> {
  const { room, player } = call;
  const { hosted, referee } = room;
  const result = await referee.read("gameRoute", { ...hosted.stanceOf(player), ...asked });
  if ("answer" in result) return result.answer;
  if ("refusal" in result) {
    throw new ApiError(result.status, result.refusal.code, result.refusal.reason);
  }
  if (result.needs === "history") return answerOf(call, { ...asked, history: [...hosted.history] });
  await room.reach(result.turn);
  return answerOf(call, { ...asked, hasWaited: true });
}

function checkMode({ id, name }: Named, { room }: MatchCall<number | null>): void {
  if (room.hosted.opening.mode === id) return;
  throw new ApiError(404, `not-${id}`, `That match is not one of ${name}.`);
}
