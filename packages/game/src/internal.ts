// What our own command, server and benchmarks need beyond the public entry. It is left out of the
// packed library, and may change at any time.

// Reading files, and reporting on them.
export { printable } from "./files/file-error.ts";
export { DEFAULT_SEED } from "./files/formats.ts";
export { DEFAULT_MODE_ID } from "./modes/registry.ts";
export { announceServedMods, SERVED_MODS_PATH, type ServedMod } from "./files/served-mods.ts";
export { validate } from "./files/shape/validate.ts";
export { checkFileSize, decodeText } from "./files/text/decode.ts";
export { isDeeperThan } from "./records/envelope.ts";
export { messageOf } from "./message-of.ts";

// The balance lab's limits and tables.
export { DEFAULT_GOLD, type EqualGoldTable, fightEqualGold } from "./lab/equal-gold.ts";
export { MAX_GAMES } from "./lab/series.ts";
export {
  botNames,
  describeSeries,
  equalGoldTable,
  summaryTables,
  type TextTable,
} from "./lab/tables.ts";

// Online play.
export { MatchClient } from "./online/match-client.ts";
export {
  type ClientMessage,
  clientMessageSchema,
  type Command,
  commandSchemas,
  type MatchStatus,
  seatSchema,
  type SeatStatus,
  type ServerMessage,
  statusSchema,
} from "./online/protocol.ts";
export { announceServer, BEAT_MS, isLoopback, MAX_NAME_LENGTH } from "./online/server-info.ts";

// Parts of modes: Firefight's for its HTTP API, and Territory's for the benchmarks.
export { type FirefightWorld, isMustering } from "./modes/firefight/rules/world.ts";
export {
  mapView,
  pawnsView,
  reachView,
  shotsView,
  tileKindsView,
} from "./modes/firefight/views.ts";
export { massBattle, type MassBattlePlan } from "./modes/territory/mass-battle.ts";
export { TURN_MS as TERRITORY_TURN_MS } from "./modes/territory/pace.ts";
