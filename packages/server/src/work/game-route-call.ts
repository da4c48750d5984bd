// Runs the part of a game's own route that is the game's code, beside its rules.
import { cloneJson, currentTurn, Match, NOBODY, type Refusal, type World } from "@salient/ecs-core";
import { type GameRoute, knownGames, type MatchReader } from "@salient/runtime";
import { ApiError, type ErrorStatus } from "../api-error.ts";
import type { Stance } from "./position.ts";

export interface RouteCall {
  readonly route: string;
  readonly params: Readonly<Record<string, string>>;
  readonly input: unknown;
  readonly hasWaited?: boolean;
  /** The turns so far, each as JSON. */
  readonly history?: readonly string[];
}

/** What only the main thread can give. It calls the route again with it. */
type Need = { readonly needs: "turn"; readonly turn: number } | { readonly needs: "history" };

export type RouteResult =
  { readonly answer: unknown } | { readonly refusal: Refusal; readonly status: ErrorStatus } | Need;

class Interruption extends Error {
  readonly need: Need;

  constructor(need: Need) {
    super(`The route needs its match's ${need.needs}.`);
    this.need = need;
  }
}

export async function callGameRoute(
  { mode, config }: Match,
  call: Stance & RouteCall,
  world: () => World,
): Promise<RouteResult> {
  const game = knownGames().find(({ id }) => id === mode.id);
  const route = (await game?.loadRoutes?.())?.find(({ name }) => name === call.route);
  const reader: MatchReader = {
    player: call.player,
    turn: () => currentTurn(world()),
    world,
    async worldAfter(turn) {
      if (!call.history) throw new Interruption({ needs: "history" });
      const earlier = new Match(mode, config);
      for (const played of call.history.slice(0, turn)) earlier.playTurn(JSON.parse(played));
      mode.conceal?.(earlier.world, call.player ?? NOBODY);
      return earlier.world;
    },
    async reach(turn) {
      if (!call.hasWaited) throw new Interruption({ needs: "turn", turn });
    },
    number(name) {
      if (/^\d{1,9}$/.test(call.params[name])) return Number(call.params[name]);
      throw new ApiError(400, "bad-request", `The ${name} in the path must be a whole number.`);
    },
    notFound: (code, reason) => new ApiError(404, code, reason),
  };
  try {
    return { answer: cloneJson(await answerOf(route, reader, call.input)) };
  } catch (error) {
    if (error instanceof Interruption) return error.need;
    if (error instanceof ApiError) return { refusal: error.toJSON(), status: error.status };
    throw error;
  }
}

function answerOf(route: GameRoute | undefined, reader: MatchReader, input: unknown): unknown {
  if (route?.kind === "read") return route.read(reader, input);
  if (route?.kind === "order") return route.orders(reader, input);
  if (route?.kind === "join") return route.endsTurn(reader.world());
  throw new Error("The game has no such route that reads its match.");
}
