import type { Json } from "@salient/ecs-core";
import type * as z from "zod";
import { ApiError } from "../api-error.ts";
import type { Room } from "../match/room.ts";
import { parseInput } from "../read-json.ts";
import type { Services } from "../services.ts";

export const MATCH = "/api/matches/{id}";

/** An answer that is JSON already. */
export class JsonText {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** A request, as far as it can be read without knowing its route. */
export interface Call {
  readonly services: Services;
  readonly address: string | undefined;
  readonly token: string | undefined;
  readonly params: Readonly<Record<string, string>>;
  /** The query of a GET, or the body of anything else. */
  readonly input: Json;
}

interface Description {
  readonly method: "get" | "post" | "put";
  /** With its parameters in braces. */
  readonly path: string;
  readonly name: string;
  readonly summary: string;
  readonly token?: "required" | "optional";
  readonly status?: 201;
}

/** One call of the API. The schema that checks its input is the one that the API's document shows. */
export interface Route extends Description {
  readonly input: z.ZodObject;
  readonly output: z.ZodType;
  handle(call: Call): Promise<unknown>;
}

interface Typed<Input, Output> extends Description {
  readonly input: z.ZodObject & z.ZodType<Input>;
  readonly output: z.ZodType<Output>;
}

type Answer<Output> = NoInfer<Output> | Promise<NoInfer<Output> | JsonText>;

export function route<Input extends object, Output>(
  description: Typed<Input, Output>,
  handle: (call: Call, input: Input) => Answer<Output>,
): Route {
  return {
    ...description,
    handle: async (call) => handle(call, parseInput<Input>(description.input, call.input)),
  };
}

export interface MatchCall<Player> extends Call {
  readonly room: Room;
  readonly player: Player;
}

/** A route under one match, for a seat or a spectator. It answers only with what is on disk. */
export function matchRoute<Input extends object, Output>(
  description: Typed<Input, Output>,
  handle: (call: MatchCall<number | null>, input: Input) => Answer<Output>,
): Route {
  return route(description, async (call, input) => {
    const room = await call.services.rooms.find(call.params.id);
    const player = call.token === undefined ? null : room.hosted.seating.authenticate(call.token);
    room.attend(player);
    try {
      return await handle({ ...call, room, player }, input);
    } finally {
      await room.synced();
    }
  });
}

/** A route that needs a seat's token. */
export function seatRoute<Input extends object, Output>(
  description: Typed<Input, Output>,
  handle: (call: MatchCall<number>, input: Input) => Answer<Output>,
): Route {
  return matchRoute({ ...description, token: "required" }, ({ player, ...call }, input) => {
    if (player !== null) return handle({ ...call, player }, input);
    throw new ApiError(401, "no-token", "Send your seat's token as `Authorization: Bearer TOKEN`.");
  });
}
