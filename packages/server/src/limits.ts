const MEGABYTE = 1024 * 1024;

/** What a server allows. `GET /api` states them, and beyond them a request is refused at once. */
export const LIMITS = {
  /** One request's body, or one socket message. */
  bodyBytes: MEGABYTE,
  nesting: 32,
  /** Requests and socket messages from one address. */
  requestsPerTenSeconds: 50_000,
  /** From one address. */
  newMatchesPerMinute: 600,
  mapTiles: 128 * 128,
  /** Units and buildings in one match. */
  pieces: 20_000,
  /** For one seat in one turn. */
  ordersPerTurn: 1000,
  journalBytes: 16 * MEGABYTE,
  matchesInMemory: 1000,
  matchesOnDisk: 50_000,
  /** A match that has not changed for this long is deleted. */
  keepDays: 30,
  sockets: 4000,
  /** For each seat, and for a match's spectators together. */
  socketsPerSeat: 32,
  /** A match with no socket and no request for this long leaves memory. */
  idleMs: 120_000,
  /** A seat with no socket is away this long after its last request. */
  awayMs: 30_000,
  /** How long a seat is kept for a holder who has gone, before the others may take it. */
  graceMs: 120_000,
  /** From one seat. */
  chatLinesPerTenSeconds: 5,
  pingsPerTenSeconds: 10,
  /** The time in which a request must have arrived whole. */
  requestMs: 20_000,
  /** The longest that a request waits for a turn. */
  waitMs: 25_000,
  /** A worker's time for one bot's turn, or for checking a new match. */
  workerMs: 5000,
  /** A worker's time for one turn, one list of orders or one reading of a match. */
  rulesMs: 60_000,
  /** Once its turns have kept a worker this long, a match's position is stored beside its journal. */
  checkpointMs: 2000,
  /** How long a match rests after a fault, before it is tried again. */
  haltMs: 60_000,
};

export type Limits = Readonly<typeof LIMITS>;
