// For Combined arms. Wins the towns with snipers and tanks, then creeps up both flanks with artillery.
// Dug-in guns outrange hard's tanks and pierce its cover, while soldiers beside them dilute its fire.
import { playTurn } from "./pincers/turn.ts";

// pincers/turn.ts says what each figure means.
const STYLE = {
  opening: { gold: 100, mix: { sniper: 45, tank: 55 }, until: 22 },
  mix: { artillery: 42, tank: 10, sniper: 23, soldier: 22, commander: 3 },
  builders: { first: 10, most: 10, until: 30 },
  arming: { from: 5, parity: 1.1, share: 0.7 },
  war: { from: 40, share: 0.65 },
  camps: { from: 38, until: 85, risk: 150, lead: 400 },
  plots: [],
  sites: { packing: 0.12, landValue: 0.25, dearestTower: 160 },
  bunkers: { from: 95, gain: 16 },
  odds: { attack: 1.6, hold: 0.8 },
  hunt: { fightWorth: 20, raidWorth: 60, strays: 5, wardens: 22 },
  nerve: { fire: 1, cover: 0.3 },
  stacking: 0.3,
};

export const gunPincer = { decide: (input) => playTurn(input, STYLE) };
