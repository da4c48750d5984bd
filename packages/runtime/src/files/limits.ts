/** What any file that people hand us may hold. Beyond these it is refused at once. */
export const FILE_LIMITS = {
  bytes: 64 * 1024 * 1024,
  nesting: 32,
  /** Entries in one list: enough for one on every tile of the largest map. */
  entries: 1024 * 1024,
  /** Keys in one object: many times the rows of a table. */
  keys: 10_000,
  turns: 1_000_000,
} as const;

/** An error lists this many problems. Each search for them stops once it has found more. */
export const MAX_PROBLEMS = 200;
