// The River War: Territory's ten missions, each an ordinary scenario file.
import { hashJson, type JsonObject, type MatchConfig } from "@salient/ecs-core";
import { mergePatch } from "@salient/runtime/kit";
import { territoryMode } from "../mode.ts";
import { rulesets } from "../rulesets/index.ts";
import type { TerritoryTypes } from "../types.ts";
import threeVillages from "./missions/01-three-villages.json" with { type: "json" };
import watchtowers from "./missions/02-watchtowers.json" with { type: "json" };
import theColonelsRoad from "./missions/03-the-colonels-road.json" with { type: "json" };
import lastStand from "./missions/04-last-stand.json" with { type: "json" };
import nightRaid from "./missions/05-night-raid.json" with { type: "json" };
import theCrossing from "./missions/06-the-crossing.json" with { type: "json" };
import theSiege from "./missions/07-the-siege.json" with { type: "json" };
import fenLights from "./missions/08-fen-lights.json" with { type: "json" };
import brothersInArms from "./missions/09-brothers-in-arms.json" with { type: "json" };
import theMargrave from "./missions/10-the-margrave.json" with { type: "json" };

export interface Chapter {
  /** Progress is kept under it, so it never changes. */
  readonly id: string;
  readonly file: {
    readonly $schema: string;
    readonly title: string;
    readonly description: string;
    readonly ruleset: string;
    readonly mod?: JsonObject;
    readonly seed: number;
    readonly seats: readonly string[];
  };
}

export const CHAPTERS: readonly Chapter[] = [
  { id: "three-villages", file: threeVillages },
  { id: "watchtowers", file: watchtowers },
  { id: "the-colonels-road", file: theColonelsRoad },
  { id: "last-stand", file: lastStand },
  { id: "night-raid", file: nightRaid },
  { id: "the-crossing", file: theCrossing },
  { id: "the-siege", file: theSiege },
  { id: "fen-lights", file: fenLights },
  { id: "brothers-in-arms", file: brothersInArms },
  { id: "the-margrave", file: theMargrave },
];

/** On the rule set as it ships, whatever mods are active. */
export function configOf({ file }: Chapter): MatchConfig<TerritoryTypes> {
  const { $schema, description, ruleset, mod = {}, seed, seats, ...setup } = file;
  const { defaultTables, schemas } = territoryMode;
  const tables = mergePatch(mergePatch(defaultTables, rulesets[ruleset].patch), mod);
  return { tables: schemas.tables.parse(tables), setup: schemas.setup.parse(setup), seed };
}

/** The chapter that a match is, if any. An edited copy, or one against other bots, is none. */
export function chapterOf(
  { setup }: MatchConfig<TerritoryTypes>,
  seats: readonly string[],
): Chapter | undefined {
  const chapter = CHAPTERS.find(({ file }) => file.title === setup.title);
  const played = hashJson([setup, seats]);
  return chapter && played === hashJson([configOf(chapter).setup, chapter.file.seats])
    ? chapter
    : undefined;
}
