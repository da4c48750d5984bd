// For Classic. Packs towers until turn 30, then sends tanks up both flanks behind lone soldiers.
// Fire is split by tiles there, so each decoy draws as much of it as a stack of ten tanks.
import { playTurn } from "./pincers/turn.ts";

// pincers/turn.ts says what each figure means.
const STYLE = {
  opening: { gold: 50, mix: { tank: 1 }, until: 10 },
  mix: { tank: 85, soldier: 15 },
  builders: { first: 8, most: 12, until: 45 },
  arming: { from: 15, parity: 0.7, share: 0.6 },
  war: { from: 32, share: 0.7 },
  camps: { from: 28, until: 110, risk: 500, lead: 600 },
  plots: [
    [12, -0.8],
    [12, 0.8],
    [16, 0],
    [28, -0.5],
    [28, 0.5],
  ],
  sites: { packing: 0.4, landValue: 0.05, dearestTower: 200 },
  bunkers: { from: 130, gain: 10 },
  odds: { attack: 0.8, hold: 0.6 },
  hunt: { fightWorth: 45, raidWorth: 100, strays: 2, wardens: 8 },
  nerve: { fire: 3, cover: 1 },
  stacking: 0.5,
};

export const tankPincer = { decide: (input) => playTurn(input, STYLE) };
