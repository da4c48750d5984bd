// The board, art helpers and panels of a game with pieces on a grid.
export { addBackdrop } from "./backdrop.ts";
export { Board } from "./board.tsx";
export { Brush, brushed, INK, jitter } from "./brush.ts";
export { fill, oval, polygon, rect, stroke } from "./canvas.ts";
export { Picture, pictureUrl } from "./picture.tsx";
export { PictureChoice, type PictureOption } from "./picture-choice.tsx";
export type { PieceSpec } from "./pieces.ts";
export { Prompt } from "./prompt.tsx";
export { refuse } from "./refuse.ts";
export type { BoardParts, Look, Scene } from "./scene.ts";
export { listenToShortcuts } from "./shortcuts.ts";
export { spokenPlace } from "./spoken-place.ts";
export { StatCard } from "./stat-card.tsx";
export { standsUpright } from "./tall-screen.ts";
export { TurnCounter } from "./turn-counter.tsx";
