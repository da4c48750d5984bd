import {
  type Battlefield,
  createBattlefield,
  hqHealth,
  InputError,
  type MatchConfig,
  type Problem,
} from "@salient/ecs-core";
import { missingRow, problemAt } from "@salient/runtime/kit";
import { compileRules } from "../compile-rules.ts";
import { beginMission } from "../missions/begin.ts";
import { isMission } from "../missions/mission.ts";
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
  // With no usual victory, neither the screens nor the bots should hear of domination.
  const domination = setup.victory === false ? undefined : tables.rules.domination;
  const rules = {
    ...compileRules(
      { ...tables, rules: { ...tables.rules, domination } },
      setup.turnLimit,
      factions,
    ),
    fog: setup.fog ?? tables.rules.fog,
  };
  const teams = players.map(({ team }) => team);
  const gold = players.map(
    ({ gold, faction }) => gold ?? (setup.map ? 0 : openingOf(tables, faction).startingGold),
  );
  const world = setup.map
    ? createBattlefield({ rules, gold, teams, seed, ...readDrawnMap(rules, setup.map, setup) })
    : createGeneratedWorld(config, { rules, gold, teams });
  const { problems, named } = placeListedPieces(world, setup);
  problems.push(...(isMission(setup) ? beginMission(world, setup, named) : missingHqs(world)));
  if (problems.length > 0) throw new InputError(problems);
  return world;
}

/** Only a mission can do without them. */
function missingHqs(world: Battlefield): Problem[] {
  return hqHealth(world).flatMap((hp, player) =>
    problemAt(["buildings"], hp === 0 ? `Player ${player} has no HQ.` : null),
  );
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
