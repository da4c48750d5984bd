// A game may add calls in its own words to the match server. Each is one of the general calls
// under another name, or a view of the match, so a game needs nothing of the server's own code.
import type { Json, JsonObject, World } from "@salient/ecs-core";
import type * as z from "zod";
import type { Seat } from "../seat.ts";

interface Described {
  /** What follows `/api/GAME/matches/{id}`, with its parameters in braces. */
  readonly path: string;
  /** The operation's id in the OpenAPI document. */
  readonly name: string;
  readonly summary: string;
}

/** A match of the game, as the caller may see it. */
export interface MatchReader<GameWorld extends World = World> {
  /** The seat that the caller's token holds. */
  readonly player: number | null;
  /** The turn that takes orders now. */
  turn(): number;
  /** The position, with the caller's pending orders applied. */
  world(): GameWorld;
  /** The position after a turn that has been played. */
  worldAfter(turn: number): Promise<GameWorld>;
  /** Waits until a turn has begun, the match has ended, or the server's longest wait has passed. */
  reach(turn: number): Promise<void>;
  /** A parameter of the path. The call is refused if it is not a whole number. */
  number(name: string): number;
  /** An error to throw, which answers 404. */
  notFound(code: string, reason: string): Error;
}

/** `POST /api/GAME/matches`, which takes the options of any new match. */
export interface CreateRoute extends Omit<Described, "path"> {
  readonly kind: "create";
  /** The set-up that the caller's own is laid over. */
  setup(seats: readonly Seat[] | undefined): JsonObject;
}

/** A POST that takes a seat, and gives its first orders. If they are refused, the seat stays open. */
export interface JoinRoute<GameWorld extends World = World, Input = unknown> extends Described {
  readonly kind: "join";
  /** The keys that it takes beside those of any join. */
  readonly input: z.ZodObject & z.ZodType<Input>;
  orders(input: Input): readonly Json[];
  /** Whether joining in this position also ends the seat's turn. */
  endsTurn(world: GameWorld): boolean;
}

/** A GET that answers with a view of the match. */
export interface ReadRoute<GameWorld extends World = World, Input = unknown, Output = unknown>
  extends Described {
  readonly kind: "read";
  /** Says in the API's document that a seat's token shows more. */
  readonly token?: "optional";
  /** The query. By default it takes none. */
  readonly input?: z.ZodObject & z.ZodType<Input>;
  readonly output: z.ZodType<Output>;
  read(match: MatchReader<GameWorld>, input: Input): NoInfer<Output> | Promise<NoInfer<Output>>;
}

/** A PUT that gives orders for a seat. Giving the same orders twice must do no harm. */
export interface OrderRoute<GameWorld extends World = World, Input = unknown> extends Described {
  readonly kind: "order";
  readonly input: z.ZodObject & z.ZodType<Input>;
  orders(match: MatchReader<GameWorld>, input: Input): { turn: number; orders: readonly Json[] };
}

/** A POST that ends a seat's turn. */
export interface EndTurnRoute<Input = unknown> extends Described {
  readonly kind: "end-turn";
  readonly input: z.ZodObject & z.ZodType<Input>;
  turn(input: Input): number;
}

export type GameRoute = CreateRoute | JoinRoute | ReadRoute | OrderRoute | EndTurnRoute;

type Fields<Route> = Omit<Route, "kind">;

/** Makes each kind of route, with its handler's types drawn from its schemas. */
export interface RouteMakers<GameWorld extends World> {
  create(route: Fields<CreateRoute>): GameRoute;
  join<Input>(route: Fields<JoinRoute<GameWorld, Input>>): GameRoute;
  read<Input, Output>(route: Fields<ReadRoute<GameWorld, Input, Output>>): GameRoute;
  order<Input>(route: Fields<OrderRoute<GameWorld, Input>>): GameRoute;
  endTurn<Input>(route: Fields<EndTurnRoute<Input>>): GameRoute;
}

export function routeMakers<GameWorld extends World>(): RouteMakers<GameWorld> {
  return {
    create: (route) => ({ ...route, kind: "create" }),
    join: (route) => ({ ...route, kind: "join" }),
    read: (route) => ({ ...route, kind: "read" }),
    order: (route) => ({ ...route, kind: "order" }),
    endTurn: (route) => ({ ...route, kind: "end-turn" }),
  };
}
