// The headless entry: rules, bots and files. Nothing here needs a DOM or Node.
export { loadMode, MODE_IDS } from "./modes/registry.ts";
export type { Seat } from "./seat.ts";
