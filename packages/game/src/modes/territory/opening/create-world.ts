import {
  type Battlefield,
  createBattlefield,
  InputError,
  type MatchConfig,
} from "@salient/ecs-core";
import { missingRow, problemAt } from "@salient/runtime/kit";
import { compileRules } from "../compile-rules.ts";
import type { TerritoryTables } from "../schema/tables.ts";
import type { TerritoryTypes } from "../types.ts";
import { readDrawnMap } from "./drawn-map.ts";
import { createGeneratedWorld, openingOf } from "./generated-map.ts";
import { placeListedPieces } from "./listed-pieces.ts";

export function createTerritoryWorld(config: MatchConfig<TerritoryTypes>): Battlefield {
  const { tables, setup, seed } = config;
  const { players = [{}, {}] } = setup;
  const factions = players.map(({ faction }) => faction);
  checkFactions(tables, factions);
  const rules = {
    ...compileRules(tables, setup.turnLimit, factions),
    fog: setup.fog ?? tables.rules.fog,
  };
  const teams = players.map(({ team }) => team);
  const gold = players.map(
    ({ gold, faction }) => gold ?? (setup.map ? 0 : openingOf(tables, faction).startingGold),
  );
  const world = setup.map
    ? createBattlefield({ rules, gold, teams, seed, ...readDrawnMap(rules, setup.map, setup) })
    : createGeneratedWorld(config, { rules, gold, teams });
  const problems = placeListedPieces(world, setup);
  if (problems.length > 0) throw new InputError(problems);
  return world;
}

function checkFactions(
  { factions = {} }: TerritoryTables,
  ids: readonly (string | undefined)[],
): void {
  const problems = ids.flatMap((id, player) =>
    id === undefined
      ? []
      : problemAt(["players", player, "faction"], missingRow(factions, id, "faction")),
  );
  if (problems.length > 0) throw new InputError(problems);
}
