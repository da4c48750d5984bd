import type { Command } from "@salient/runtime";
import type { Log } from "./api-error.ts";
import type { Limits } from "./limits.ts";
import type { Room } from "./match/room.ts";
import type { Rooms } from "./match/rooms.ts";
import type { RateLimit } from "./rate-limit.ts";
import type { Site } from "./same-site.ts";
import type { Workers } from "./work/workers.ts";

/** What the HTTP routes and the sockets of one server share. */
export interface Services {
  readonly limits: Limits;
  readonly site: Site;
  readonly rooms: Rooms;
  readonly workers: Workers;
  readonly log: Log;
  readonly countRequest: RateLimit;
  readonly countNewMatch: RateLimit;
  readonly countChat: RateLimit;
  readonly countPing: RateLimit;
}

interface Sender {
  readonly services: Services;
  readonly address: string | undefined;
  readonly room: Room;
  readonly player: number;
}

/** Rejects if the command is one too many of its kind, whichever way it has come. */
export async function countCommand(sender: Sender, { type }: Command): Promise<void> {
  const { services, address, room, player } = sender;
  if (type === "chat") await services.countChat(`${room.id} ${player}`);
  if (type === "rematch") await services.countNewMatch(address);
}
