import { playerName } from "../../words.ts";

/** The rules count players from 0, and the screens call them by their colours. */
export function inPlainWords(message: string): string {
  return message.replace(/(?<!no )\bplayer ([0-3])\b/gi, (_, player) => playerName(Number(player)));
}
