export { createMatchServer } from "./server.ts";
export type { Entry } from "./match/entries.ts";
export { Archive } from "./storage/archive.ts";
