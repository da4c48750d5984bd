import {
  type Battlefield,
  createBattlefield,
  InputError,
  type MatchConfig,
} from "@salient/ecs-core";
import { compileRules } from "../compile-rules.ts";
import type { TerritoryTypes } from "../types.ts";
import { readDrawnMap } from "./drawn-map.ts";
import { createGeneratedWorld } from "./generated-map.ts";
import { placeListedPieces } from "./listed-pieces.ts";

export function createTerritoryWorld(config: MatchConfig<TerritoryTypes>): Battlefield {
  const { tables, setup, seed } = config;
  const rules = compileRules(tables, setup.turnLimit);
  const usualGold = setup.map ? 0 : tables.rules.startingGold;
  const gold = (setup.players ?? [{}, {}]).map((player) => player.gold ?? usualGold);
  const world = setup.map
    ? createBattlefield({ rules, gold, seed, ...readDrawnMap(rules, setup.map, setup) })
    : createGeneratedWorld(config, rules, gold);
  const problems = placeListedPieces(world, setup);
  if (problems.length > 0) throw new InputError(problems);
  return world;
}
