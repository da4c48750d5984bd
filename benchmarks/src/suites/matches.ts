import { BOT_LEVELS, playBotMatch } from "@salient/ecs-core";
import { territoryMode } from "@salient/game";
import { type Figure, meanOf, type Suite } from "../figure.ts";
import { secondsOf, time } from "../measure.ts";
import { defaultTables as tables } from "../scenes.ts";

const MATCHES = 8;

export const mapSuite: Suite = {
  name: "map generation, with the world and its opening",
  run: () =>
    [40, 256, 1024].map((side) => {
      let seed = 0;
      const setup = { size: [side, side] } as const;
      return time(`${side} x ${side}`, () =>
        territoryMode.createWorld({ tables, setup, seed: seed++ }),
      );
    }),
};

export const botSuite: Suite = {
  name: "bot matches on one thread",
  run: () =>
    BOT_LEVELS.map((level): Figure => {
      const bots = [territoryMode.bots[level], territoryMode.bots[level]];
      const play = (seed: number): number =>
        secondsOf(() => playBotMatch(territoryMode, { tables, setup: {}, seed }, bots));
      const [_warmUp, ...seconds] = Array.from({ length: MATCHES + 1 }, (_, seed) => play(seed));
      const { value, spread } = meanOf(level, seconds);
      return { label: `${level} against ${level}`, value: 1 / value, unit: "per second", spread };
    }),
};
