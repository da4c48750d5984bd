// What a game's rules, bots and routes are built from. It is public, as `@salient/game/kit`.

export { mergePatch } from "./files/merge-patch.ts";
export { branchFor } from "./files/shape/branch.ts";
export { branchesOf, choicesOf, type Shape, shapeOf, valueAt } from "./files/shape/shape.ts";
export { type Rate, rateOf } from "./lab/statistics.ts";
export { messageOf } from "./message-of.ts";
export { type GameRoute, type MatchReader, routeMakers } from "./online/game-routes.ts";
export { awaitedTurnSchema, outcomeSchema } from "./online/protocol.ts";
export type { GameRules } from "./registry.ts";
export { cellName, pieceAt } from "./rules/pieces.ts";
export { bestOf } from "./rules/ranking.ts";
export {
  hasRows,
  listRows,
  missingRow,
  noSuchRow,
  problemAt,
  rowIndex,
  sortedIds,
  type WithId,
} from "./rules/rows.ts";
export {
  checkApart,
  checkPresent,
  checkTerrain,
  contradiction,
  indexBelow,
  SavedPiece,
  savedPieces,
  savedState,
} from "./rules/saved-position.ts";
export { oneOrderBot, type SearchLimits, type Strategy, searchOrder } from "./rules/search.ts";
export { stepCounter } from "./rules/step-counts.ts";
export { drawAtTurnLimit, opponentOf, playerToMove, turnLimitField } from "./rules/turns.ts";
export {
  cell,
  decimal,
  displayName,
  rowDescription,
  rowId,
  rowIdIn,
  THOUSANDTHS,
  table,
  toThousandths,
  wholeNumber,
  withChecks,
} from "./schema/fields.ts";
export { isEmbeddedPicture, PICTURE_LIMITS, picture } from "./schema/picture.ts";
export type { Seat } from "./seat.ts";
export { counted } from "./wording.ts";
