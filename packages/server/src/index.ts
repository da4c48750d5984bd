export { createMatchServer } from "./server.ts";
export { LIMITS } from "./limits.ts";
export type { Entry } from "./match/entries.ts";
export { Archive } from "./storage/archive.ts";
