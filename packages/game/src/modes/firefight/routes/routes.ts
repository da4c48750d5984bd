// Firefight in its own words. Each call is one of the general ones, or a view of the match.
import {
  awaitedTurnSchema,
  type GameRoute,
  outcomeSchema,
  routeMakers,
} from "@salient/runtime/kit";
import * as z from "zod";
import { mapView, pawnsView, reachView, shotsView, tileKindsView } from "../describe.ts";
import { type FirefightWorld, isMustering } from "../rules/world.ts";
import * as schemas from "./schemas.ts";

const { create, join, read, order, endTurn } = routeMakers<FirefightWorld>();
const round = z.int().min(1).describe("The round that this is meant for: the match's `turn`.");

export const ROUTES: readonly GameRoute[] = [
  create({
    name: "createFirefight",
    summary: "Make a match whose teams are still to be created",
    // Bots get the usual team, and the others an empty one to fill.
    setup: (seats = ["human", "human"]) => ({
      teams: seats.map((seat) => (seat === "human" ? { pawns: [] } : {})),
    }),
  }),
  read({
    path: "/map",
    name: "readMap",
    summary: "Read the map, as references to tile kinds",
    output: schemas.map,
    read: (match) => mapView(match.world()),
  }),
  read({
    path: "/tiles",
    name: "readTileKinds",
    summary: "Read the tile kinds",
    output: z.object({ tiles: z.array(schemas.tileKind).readonly() }),
    read: (match) => ({ tiles: tileKindsView(match.world()) }),
  }),
  join({
    path: "/teams",
    name: "createTeam",
    summary: "Create a team. Once all are created, their pawns appear and round 2 begins",
    input: z.object({
      weapons: z.array(z.string()).describe("One for each pawn, or the usual team.").optional(),
    }),
    orders: ({ weapons }) => (weapons ? [{ order: "team", weapons }] : []),
    endsTurn: isMustering,
  }),
  read({
    path: "/pawns",
    name: "readPawns",
    summary: "Read the pawns, with your own team's plans, now or when a round has begun",
    token: "optional",
    input: z.strictObject({ round: awaitedTurnSchema }),
    output: z.object({ round: z.int(), outcome: outcomeSchema, pawns: z.array(schemas.pawn) }),
    async read(match, wanted) {
      if (wanted.round !== undefined) await match.reach(wanted.round);
      const world = match.world();
      const pawns = pawnsView(world, match.player ?? undefined);
      return { round: match.turn(), outcome: world.outcome, pawns };
    },
  }),
  read({
    path: "/pawns/{pawn}/reach",
    name: "readReach",
    summary: "List the tiles that a pawn can reach",
    output: z.object({ tiles: z.array(schemas.reach) }),
    read(match) {
      const pawn = match.number("pawn");
      const tiles = reachView(match.world(), pawn);
      if (tiles) return { tiles };
      throw match.notFound("no-such-pawn", `There is no pawn ${pawn} on the map.`);
    },
  }),
  order({
    path: "/pawns/{pawn}/move",
    name: "setMove",
    summary: "Set a pawn's move, in place of its earlier plan",
    input: z.strictObject({ round, to: schemas.cell }),
    orders: (match, { round, to }) => ({
      turn: round,
      orders: [{ order: "move", to, pawn: match.number("pawn") }],
    }),
  }),
  order({
    path: "/pawns/{pawn}/target",
    name: "setTarget",
    summary: "Set a pawn's target, in place of its earlier plan",
    input: z.strictObject({ round, at: schemas.point }),
    orders: (match, { round, at }) => ({
      turn: round,
      orders: [{ order: "fire", at, pawn: match.number("pawn") }],
    }),
  }),
  endTurn({
    path: "/end-round",
    name: "endRound",
    summary: "End your team's round. It is played once every team has",
    input: z.strictObject({ round }),
    turn: ({ round }) => round,
  }),
  read({
    path: "/rounds/{round}/shots",
    name: "readShots",
    summary: "Read the true trajectories of a round that has been played",
    output: z.object({ shots: z.array(schemas.shot).readonly() }),
    async read(match) {
      const wanted = match.number("round");
      const latest = match.world();
      if (wanted < 1 || wanted > latest.turnsPlayed) {
        throw match.notFound("no-such-round", `Round ${wanted} has not been played.`);
      }
      const world = wanted === latest.turnsPlayed ? latest : await match.worldAfter(wanted);
      return { shots: [...shotsView(world)] };
    },
  }),
];
