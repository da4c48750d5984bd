import { state, status, waitForMatch } from "./match.ts";

export const PLACES = {
  home: [2, 4],
  troops: [4, 5],
  town: [6, 3],
  site: [5, 7],
  fort: [10, 2],
  enemy: [11, 6],
};

/** A small field on which the computer can do nothing: it has no units, gold or income to speak of. */
export const SKIRMISH = {
  map: [
    "~~ff....hhmm..",
    "~ff......hh...",
    "..............",
    "..............",
    "..............",
    "..............",
    "..............",
    "f.............",
    "ff.....ss...~~",
    "fff...ss~~~~~~",
  ],
  players: [{ gold: 900 }, {}],
  buildings: [
    { type: "hq", owner: 0, at: PLACES.home },
    { type: "residential", at: PLACES.town },
    { type: "sandbags", owner: 1, at: PLACES.fort },
    { type: "hq", owner: 1, at: PLACES.enemy, hp: 40 },
  ],
  units: [{ type: "soldier", owner: 0, at: PLACES.troops, count: 4 }],
};

export function territoryLink(setup, ruleset) {
  const link = `#/play/territory?seed=7&paused&setup=${encodeURIComponent(JSON.stringify(setup))}`;
  return ruleset ? `${link}&ruleset=${ruleset}` : link;
}

/** Plays one turn with `step`, and waits until the board is at rest. */
export async function playTurn(page, step) {
  const before = await status(page);
  await step();
  await waitForMatch(page, (now) => now.turnsPlayed > before.turnsPlayed && !now.isAnimating);
}

/** A player's `units` or `buildings`, as sorted lines such as "tower 5,7". */
export async function piecesOf(page, owner, kind) {
  const pieces = (await state(page))[kind].filter((piece) => piece.owner === owner);
  return pieces.map(({ type, at }) => `${type} ${at}`).sort();
}
