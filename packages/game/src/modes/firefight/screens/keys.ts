import { listenToShortcuts } from "@salient/shell/board";
import type { Controls } from "./controls.ts";

/** Listens for the planning keys, until the returned function is called. */
export function listenToKeys(controls: Controls): () => void {
  const actions = new Map<string, () => void>([
    ["m", () => controls.setTool("move")],
    ["f", () => controls.setTool("fire")],
    ["h", () => controls.hold()],
    ["z", () => controls.undo()],
    ["e", () => controls.endRound()],
  ]);
  return listenToShortcuts((key) => {
    const pawn = /^[1-9]$/.test(key) ? controls.squad.at(Number(key) - 1) : undefined;
    if (pawn) controls.select(pawn.id);
    else actions.get(key)?.();
  });
}
