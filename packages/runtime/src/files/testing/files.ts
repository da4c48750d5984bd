import { FileError } from "../file-error.ts";

export function file(content, name = "test.json") {
  const isText = typeof content === "string" || content instanceof Uint8Array;
  return { name, content: isText ? content : JSON.stringify(content, null, 2) };
}

/** The lines of the `FileError` that `read` must throw. */
export async function problemsOf(read) {
  try {
    await read();
  } catch (error) {
    if (error instanceof FileError) return error.message.split("\n");
    throw error;
  }
  throw new Error("The file was accepted.");
}

export const SKIRMISH = {
  mode: "territory",
  seed: 7,
  turns: 3,
  mod: { units: { soldier: { hp: 6 } }, terrain: { forest: { defence: 2 } } },
  map: ["..f...", "..hm~."],
  players: [{ gold: 100 }, { gold: 0 }],
  buildings: [
    { type: "hq", owner: 0, at: [0, 0] },
    { type: "hq", owner: 1, at: [5, 1], hp: 120 },
    { type: "residential", owner: null, at: [3, 0] },
  ],
  units: [{ type: "soldier", owner: 0, at: [1, 0], count: 4 }],
  orders: [
    { turn: 1, player: 0, order: "move", from: [1, 0], to: [3, 0] },
    { turn: 2, player: 0, order: "recruit", type: "sniper", at: [0, 0], count: 2 },
  ],
};
