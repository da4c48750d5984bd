// `npm run missions [ID]...`: finds orders that win each mission of the River War, and stores them.
import { writeFileSync } from "node:fs";
import { CHAPTERS } from "../chapters.ts";
import { resultOf } from "../progress.ts";
import { ordersFile, playChapter } from "./play.ts";
import { PLAYERS } from "./players.ts";

const ATTEMPTS = 6;
const wanted = process.argv.slice(2);

/** The first gold, or else the first win. */
function solve(chapter) {
  let found = null;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const match = playChapter(chapter, PLAYERS[chapter.id](attempt));
    if (match.world.outcome.winner !== 0) continue;
    if (resultOf(match.world).medal === "gold") return match;
    found ??= match;
  }
  return found;
}

for (const chapter of CHAPTERS.filter(({ id }) => wanted.length === 0 || wanted.includes(id))) {
  const match = solve(chapter);
  if (match) {
    const lines = match.history.map(({ orders }) => `${JSON.stringify(orders)}\n`);
    writeFileSync(ordersFile(chapter), lines.join(""));
    const { medal, turns } = resultOf(match.world);
    console.log(`${chapter.id}: ${medal}, in ${turns} turns`);
  } else {
    console.error(`${chapter.id}: no attempt won`);
    process.exitCode = 1;
  }
}
