// Serves the calls that a game describes in its own words.
import { randomUUID } from "node:crypto";
import type { GameRoute, MatchReader } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import { worldAfter } from "../match/recover.ts";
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
  switch (given.kind) {
    case "join": {
      const input = schemas.joining.extend(given.input.shape);
      return matchRoute(
        { ...described, method: "post", status: 201, input, output: schemas.seating },
        (call, joining) => {
          const endsTurn = given.endsTurn(readerOf(mode, call).world());
          const seat = joinMatch(call, joining, given.orders(joining));
          if (endsTurn) endTurn({ ...call, player: seat.player }, call.room.hosted.turn);
          return seat;
        },
      );
    }
    case "read": {
      const { token, input = schemas.nothing, output } = given;
      return matchRoute({ ...described, method: "get", token, input, output }, (call, query) =>
        given.read(readerOf(mode, call), query),
      );
    }
    case "order":
      return seatRoute(
        { ...described, method: "put", input: given.input, output: acknowledgement },
        (call, input) => {
          const { turn, orders } = given.orders(readerOf(mode, call), input);
          return give(call, { type: "orders", id: randomUUID(), turn, orders: [...orders] });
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

function readerOf(mode: Named, call: MatchCall<number | null>): MatchReader {
  checkMode(mode, call);
  const { room, player, params } = call;
  return {
    player,
    turn: () => room.hosted.turn,
    world: () => (player === null ? room.hosted.match.world : room.hosted.match.preview(player)),
    worldAfter: (turn) => worldAfter(room.hosted.match, turn),
    reach: (turn) => room.reach(turn),
    number(name) {
      if (/^\d{1,9}$/.test(params[name])) return Number(params[name]);
      throw new ApiError(400, "bad-request", `The ${name} in the path must be a whole number.`);
    },
    notFound: (code, reason) => new ApiError(404, code, reason),
  };
}

function checkMode({ id, name }: Named, { room }: MatchCall<number | null>): void {
  if (room.hosted.opening.mode === id) return;
  throw new ApiError(404, `not-${id}`, `That match is not one of ${name}.`);
}
