import { loadMode } from "@salient/runtime";
import { ApiError } from "../api-error.ts";
import { newMatchId } from "../secrets.ts";
import type { Archive } from "../storage/archive.ts";
import { type Checkpoint, takeCheckpoint } from "./checkpoint.ts";
import { type Entry, JOURNAL_VERSION } from "./entries.ts";
import { HostedMatch } from "./hosted-match.ts";
import { type MatchPlan, planRematch } from "./new-match.ts";
import { recoverMatch } from "./recover.ts";
import { Referee, subjectOf } from "./referee.ts";
import { Room, type RoomServices } from "./room.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Every match of a server. They are read from disk on demand, and leave memory when idle. */
export class Rooms {
  readonly #archive: Archive<Entry>;
  readonly #services: RoomServices;
  readonly #open = new Map<string, Room>();
  readonly #arriving = new Map<string, Promise<Room>>();
  readonly #leaving = new Map<string, Promise<void>>();
  readonly #halted = new Map<string, { readonly cause: ApiError; readonly until: number }>();

  constructor(archive: Archive<Entry>, services: Omit<RoomServices, "onFault" | "createRematch">) {
    this.#archive = archive;
    this.#services = {
      ...services,
      onFault: (room, fault) => this.#halt(room.id, fault),
      createRematch: async (hosted) => (await this.create(await planRematch(hosted, services))).id,
    };
  }

  get inMemory(): number {
    return this.#open.size + this.#arriving.size;
  }

  /** Throws if the server could not take another match. */
  checkSpace(): void {
    const { matchesOnDisk } = this.#services.limits;
    if (this.#archive.size >= matchesOnDisk) {
      throw new ApiError(429, "too-many-matches", `The server keeps ${matchesOnDisk} matches.`);
    }
    this.#makeRoom();
  }

  async create({ opening, start, members = new Map() }: MatchPlan): Promise<Room> {
    const mode = await loadMode(opening.mode);
    this.checkSpace();
    const id = newMatchId();
    const hosted = new HostedMatch(mode, opening, start.position);
    const subject = subjectOf(id, mode.id, opening.config);
    const referee = new Referee(subject, mode, start.isStandard, this.#services);
    const entries: Entry[] = [{ type: "opened", version: JOURNAL_VERSION, ...opening }];
    for (const [player, member] of members) {
      hosted.seating.seat(player, member);
      entries.push({ type: "joined", player, ...member });
    }
    return this.#bringIn(id, async () => {
      const journal = await this.#archive.create(id, entries).catch((fault: unknown) => {
        this.#services.log("A new match could not be stored.", fault);
        const reason = "The server could not store the match. Its disk may be full.";
        throw new ApiError(503, "not-stored", reason);
      });
      return new Room({ hosted, referee }, journal, this.#services);
    });
  }

  async find(id: string): Promise<Room> {
    const known = this.#open.get(id) ?? this.#arriving.get(id);
    if (known) return known;
    if (!this.#archive.has(id)) throw noSuchMatch();
    const halt = this.#halted.get(id);
    if (halt && performance.now() < halt.until) throw halt.cause;
    this.#halted.delete(id);
    this.#makeRoom();
    return this.#bringIn(id, () =>
      this.#load(id).catch((fault: unknown) => {
        throw fault instanceof ApiError ? fault : this.#halt(id, fault);
      }),
    );
  }

  /** Deletes a match that is still in its first lobby. */
  async cancel({ id, hosted }: Room): Promise<void> {
    if (hosted.turn > 1 || hosted.seating.isFull) {
      throw new ApiError(409, "match-begun", "The match has begun. You can resign instead.");
    }
    this.#putAway(id, new ApiError(404, "no-such-match", "The match has been cancelled."));
    await this.#archive.delete(id);
  }

  /** Notices who has gone away, and lets idle matches go. */
  sweep(): void {
    for (const room of this.#open.values()) {
      if (room.referee.playMs > this.#services.limits.checkpointMs) this.#checkpoint(room);
      if (room.isIdle) this.#putAway(room.id);
      else room.refresh();
    }
  }

  prune(): Promise<void> {
    const before = Date.now() - this.#services.limits.keepDays * DAY_MS;
    return this.#archive.prune(before, (id) => this.#open.has(id) || this.#arriving.has(id));
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#arriving.values());
    const cause = new ApiError(503, "server-stopping", "The server is stopping.");
    for (const id of this.#open.keys()) this.#putAway(id, cause);
    await Promise.all(this.#leaving.values());
  }

  #bringIn(id: string, make: () => Promise<Room>): Promise<Room> {
    const arrival = make()
      .then((room) => {
        this.#open.set(id, room);
        return room;
      })
      .finally(() => this.#arriving.delete(id));
    this.#arriving.set(id, arrival);
    return arrival;
  }

  async #load(id: string): Promise<Room> {
    await this.#leaving.get(id);
    const { entries, resume } = await this.#archive.read(id);
    // A crash came before its first line was whole, so nobody was ever told of it.
    if (entries.length === 0) throw noSuchMatch();
    const checkpoint = await this.#archive.readCheckpoint<Checkpoint>(id);
    const recovered = await recoverMatch(id, entries, checkpoint, this.#services);
    return new Room(recovered, await resume(), this.#services);
  }

  #checkpoint({ id, hosted, referee }: Room): void {
    takeCheckpoint(hosted, referee)
      .then((checkpoint) => this.#archive.writeCheckpoint(id, checkpoint))
      .catch((fault: unknown) => this.#services.log(`Match ${id}: no checkpoint was kept.`, fault));
  }

  #makeRoom(): void {
    const { matchesInMemory } = this.#services.limits;
    if (this.inMemory < matchesInMemory) return;
    const spent = [...this.#open.values()].find((room) => room.isSpent);
    if (!spent) {
      const reason = `The server runs ${matchesInMemory} matches at a time. Try again later.`;
      throw new ApiError(429, "too-many-matches", reason);
    }
    this.#putAway(spent.id);
  }

  #putAway(
    id: string,
    cause: ApiError = new ApiError(503, "match-put-away", "The match was idle. Ask again."),
  ): void {
    const room = this.#open.get(id);
    if (!room) return;
    this.#open.delete(id);
    const leaving = room
      .close(cause)
      .catch((fault: unknown) => this.#services.log(`Match ${id} did not close cleanly.`, fault))
      .finally(() => this.#leaving.delete(id));
    this.#leaving.set(id, leaving);
  }

  /** The journal holds all that was acknowledged, so after a rest the match can go on from it. */
  #halt(id: string, fault: unknown): ApiError {
    const { log, limits } = this.#services;
    log(`Match ${id} is halted.`, fault);
    const reason = "The match has halted on a fault. The server will try it again shortly.";
    const cause = new ApiError(503, "match-halted", reason);
    this.#halted.set(id, { cause, until: performance.now() + limits.haltMs });
    this.#putAway(id, cause);
    return cause;
  }
}

function noSuchMatch(): ApiError {
  const reason = "This server has no such match. It may have been cancelled, or left too long.";
  return new ApiError(404, "no-such-match", reason);
}
