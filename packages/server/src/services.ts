import type { Log } from "./api-error.ts";
import type { Limits } from "./limits.ts";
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
}
