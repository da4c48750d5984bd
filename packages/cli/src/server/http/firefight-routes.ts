// Firefight in its own words. Each call is one of the general ones, or a view of the match.
import { randomUUID } from "node:crypto";
import type { JsonObject, World } from "@salient/ecs-core";
import type { Seat } from "@salient/game";
import {
  type FirefightWorld,
  isMustering,
  mapView,
  pawnsView,
  reachView,
  shotsView,
  tileKindsView,
} from "@salient/game/internal";
import * as z from "zod";
import { ApiError } from "../api-error.ts";
import { worldAfter } from "../match/recover.ts";
import { createMatch, endTurn, give, joinMatch } from "./actions.ts";
import * as views from "./firefight-schemas.ts";
import { type MatchCall, matchRoute, type Route, route, seatRoute } from "./route.ts";
import * as schemas from "./schemas.ts";

type Caller = MatchCall<number | null>;

const MODE = "firefight";
const MATCH = "/api/firefight/matches/{id}";
const round = schemas.turnNumber.describe("The round that this is meant for: the match's `turn`.");

export const FIREFIGHT_ROUTES: readonly Route[] = [
  route(
    {
      method: "post",
      path: "/api/firefight/matches",
      name: "createFirefight",
      summary: "Make a match whose teams are still to be created",
      status: 201,
      input: schemas.matchOptions,
      output: schemas.status,
    },
    (call, options) => {
      const setup = { teams: teamsFor(options.seats), ...options.setup };
      return createMatch(call, { ...options, mode: MODE, setup });
    },
  ),
  matchRoute(
    {
      method: "get",
      path: `${MATCH}/map`,
      name: "readMap",
      summary: "Read the map, as references to tile kinds",
      input: schemas.nothing,
      output: views.map,
    },
    (call) => mapView(worldOf(call)),
  ),
  matchRoute(
    {
      method: "get",
      path: `${MATCH}/tiles`,
      name: "readTileKinds",
      summary: "Read the tile kinds",
      input: schemas.nothing,
      output: z.object({ tiles: z.array(views.tileKind).readonly() }),
    },
    (call) => ({ tiles: tileKindsView(worldOf(call)) }),
  ),
  matchRoute(
    {
      method: "post",
      path: `${MATCH}/teams`,
      name: "createTeam",
      summary: "Create a team. Once all are created, their pawns appear and round 2 begins",
      status: 201,
      input: schemas.joining.extend({
        weapons: z.array(z.string()).describe("One for each pawn, or the usual team.").optional(),
      }),
      output: schemas.seating,
    },
    (call, { weapons, ...joining }) => {
      const isFirstRound = isMustering(worldOf(call));
      const seat = joinMatch(call, joining, weapons && [{ order: "team", weapons }]);
      if (isFirstRound) endTurn({ ...call, player: seat.player }, call.room.hosted.turn);
      return seat;
    },
  ),
  matchRoute(
    {
      method: "get",
      path: `${MATCH}/pawns`,
      name: "readPawns",
      summary: "Read the pawns, with your own team's plans, now or when a round has begun",
      token: "optional",
      input: z.strictObject({ round: schemas.waiting.shape.turn }),
      output: z.object({ round: z.int(), outcome: schemas.outcome, pawns: z.array(views.pawn) }),
    },
    async (call, wanted) => {
      if (wanted.round !== undefined) await call.room.reach(wanted.round);
      const world = worldOf(call);
      const pawns = pawnsView(world, call.player ?? undefined);
      return { round: call.room.hosted.turn, outcome: world.outcome, pawns };
    },
  ),
  matchRoute(
    {
      method: "get",
      path: `${MATCH}/pawns/{pawn}/reach`,
      name: "readReach",
      summary: "List the tiles that a pawn can reach",
      input: schemas.nothing,
      output: z.object({ tiles: z.array(views.reach) }),
    },
    (call) => {
      const tiles = reachView(worldOf(call), numberIn(call, "pawn"));
      if (tiles) return { tiles };
      throw new ApiError(404, "no-such-pawn", `There is no pawn ${call.params.pawn} on the map.`);
    },
  ),
  seatRoute(
    {
      method: "put",
      path: `${MATCH}/pawns/{pawn}/move`,
      name: "setMove",
      summary: "Set a pawn's move, in place of its earlier plan",
      input: z.strictObject({ round, to: views.cell }),
      output: schemas.acknowledgement,
    },
    (call, { round, to }) => plan(call, round, { order: "move", to }),
  ),
  seatRoute(
    {
      method: "put",
      path: `${MATCH}/pawns/{pawn}/target`,
      name: "setTarget",
      summary: "Set a pawn's target, in place of its earlier plan",
      input: z.strictObject({ round, at: views.point }),
      output: schemas.acknowledgement,
    },
    (call, { round, at }) => plan(call, round, { order: "fire", at }),
  ),
  seatRoute(
    {
      method: "post",
      path: `${MATCH}/end-round`,
      name: "endRound",
      summary: "End your team's round. It is played once every team has",
      input: z.strictObject({ round }),
      output: schemas.acknowledgement,
    },
    (call, { round }) => {
      checkMode(call);
      return endTurn(call, round);
    },
  ),
  matchRoute(
    {
      method: "get",
      path: `${MATCH}/rounds/{round}/shots`,
      name: "readShots",
      summary: "Read the true trajectories of a round that has been played",
      input: schemas.nothing,
      output: z.object({ shots: z.array(views.shot).readonly() }),
    },
    async (call) => {
      const { match } = call.room.hosted;
      const wanted = numberIn(call, "round");
      const latest = worldOf(call);
      if (wanted < 1 || wanted > latest.turnsPlayed) {
        throw new ApiError(404, "no-such-round", `Round ${wanted} has not been played.`);
      }
      const world = wanted === latest.turnsPlayed ? latest : await worldAfter(match, wanted);
      return { shots: [...shotsView(asFirefight(call, world))] };
    },
  ),
];

/** Bots get the usual team, and the others an empty one to fill. */
function teamsFor(seats: readonly Seat[] = ["human", "human"]): JsonObject[] {
  return seats.map((seat) => (seat === "human" ? { pawns: [] } : {}));
}

/** A plan replaces the last, so a retry needs no id of its own to do no harm. */
function plan(call: MatchCall<number>, turn: number, order: JsonObject): ReturnType<typeof give> {
  checkMode(call);
  const orders = [{ ...order, pawn: numberIn(call, "pawn") }];
  return give(call, { type: "orders", id: randomUUID(), turn, orders });
}

function worldOf(call: Caller): FirefightWorld {
  const { match } = call.room.hosted;
  return asFirefight(call, call.player === null ? match.world : match.preview(call.player));
}

function asFirefight(call: Caller, world: World): FirefightWorld {
  checkMode(call);
  return world as FirefightWorld;
}

function checkMode({ room }: Caller): void {
  if (room.hosted.opening.mode === MODE) return;
  throw new ApiError(404, "not-firefight", "That match is not one of Firefight.");
}

function numberIn({ params }: Caller, name: string): number {
  if (/^\d{1,9}$/.test(params[name])) return Number(params[name]);
  throw new ApiError(400, "bad-request", `The ${name} in the path must be a whole number.`);
}
