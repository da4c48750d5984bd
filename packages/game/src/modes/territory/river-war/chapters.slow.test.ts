import { readdirSync, readFileSync } from "node:fs";
import { Match } from "@salient/ecs-core";
import { readScenario } from "@salient/game";
import { describe, expect, test } from "vitest";
import { territoryMode as mode } from "../mode.ts";
import { CHAPTERS, chapterOf, configOf } from "./chapters.ts";
import { DOES_NOTHING, ordersFile, playChapter } from "./testing/play.ts";

const FOLDER = new URL("missions/", import.meta.url);
const FILES = readdirSync(FOLDER).sort();

describe.each(CHAPTERS.map((chapter, index) => [chapter.id, chapter, FILES[index]]))(
  "%s",
  (_, chapter, name) => {
    test("is a scenario that the command reads as the browser does, with two bonuses", async () => {
      const { config, seats } = await readScenario({
        name,
        content: readFileSync(new URL(name, FOLDER)),
      });
      expect(config).toEqual(configOf(chapter));
      expect(chapterOf(config, seats)).toBe(chapter);
      expect(chapterOf(config, seats.with(1, "easy"))).toBeUndefined();
      expect(config.setup.objectives.filter(({ optional }) => optional)).toHaveLength(2);
    });

    // They hold every side's orders, so only a change to the rules or the mission calls for `npm run missions`.
    test("is won by its stored orders", () => {
      const match = new Match(mode, configOf(chapter));
      for (const line of readFileSync(ordersFile(chapter), "utf8").trim().split("\n")) {
        expect(match.playTurn({ orders: JSON.parse(line) }).refused).toEqual([]);
      }
      expect(match.world.outcome?.winner).toBe(0);
    });

    test("is lost by doing nothing", () => {
      expect(playChapter(chapter, DOES_NOTHING).world.outcome.winner).toBe(1);
    });
  },
);
