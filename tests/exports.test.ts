// What the libraries promise. A name that is added here must keep working from then on.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PROMISED = {
  "ecs-core": {
    values: `
      addBuilding addUnit airStrikes allTiles armyValues BOT_LEVELS botsOf Building buildingAt
      buildingTypeOf canEnter capacityAt capture cellOf checkSite cloneJson combat createBattlefield
      createBotRunner createQuery createRandom createWorld currentTurn Damage defenceAt despawn
      distance entityById FIRST_PIECE formatPath generateMap hashJson hashWorld hasRoom headcountAt
      Health hqHealth idOf income incomeRates InputError isAlive isJsonObject Match MAX_GOLD
      MAX_UNITS movement musterTile neighbours NO_ENTITY NO_TILE NOBODY occupantAt Owner pathTo
      playBotMatch playersStillIn Position previewRoute production randomFraction randomInt
      randomItem rangeBonusAt reachableFrom reaches reachFrom resolveTurn restoreSnapshot
      rotationsOf shuffled siegeDamage sizeOfStack snapshotFromJson snapshotToJson spawn Speed
      takeOrder takeSnapshot Task Terrain terrainAt territoryMap territoryScores tileOf tilesWithin
      totalValues traceLine typeOfStack Unit UNIT_ARCHETYPE unitsAt victory waypointsOf yardAt`,
    types: `
      Arena Army BattleEvent Battlefield BattleOrder BattleRules Bot BotDecision BotLevel
      BotMatchOptions BotRunner BotTurn BuildingType Cell Entity EventOf ExtraLevel GameEvent Grid Json
      JsonObject LedgerEntry MatchConfig Mode ModeTypes Order Outcome PlayerOrder Problem Query
      Random Reachable Refusal RoutePreview Ruleset Snapshot SnapshotJson System TerrainType Tile Trace Turn
      TurnOptions TurnResult UnitType Vector World Yard`,
  },
  renderer: {
    values: `
      between CellCursor clamp createCanvas ease Effects HealthBar hexLayout Highlights Label
      listenToPointer paintFrame placeBar placeText sameCell SpritePool squareLayout Stage TileLayer`,
    types: `
      Animator Atlas Box BoxEvent Camera Cell CellEvent DragButton EffectOptions Frame FrameStats
      Highlight Insets Layout Painter PlacedTile Point PointerHandlers StageOptions`,
  },
  game: {
    values: `
      applyMods cellSchema checkFile FileError loadMode MODE_IDS modeOfFile planSeries playGame
      readRecord readScenario recordReplay recordSave registerMode restoreMatch runScenario seedsOf
      summariseSeries tableSchema territoryMode verifyReplay writeReplay writeSave
      massBattle registerGame TERRITORY_TURN_MS`,
    types: `
      FileProblem GameResult LoadedRecord Replay Save Scenario ScenarioOutput Seat Series
      SeriesSummary SourceFile TerritoryTypes Verdict
      GameRules MassBattlePlan`,
  },
};

/** Read from the text, since types leave no trace in a module. */
function exportsOf(library) {
  const index = readFileSync(
    new URL(`../packages/${library}/src/index.ts`, import.meta.url),
    "utf8",
  );
  const found = { values: [], types: [] };
  const rest = index.replace(/^export (type )?\{([^}]*)\} from ".*";$/gm, (_, isType, list) => {
    for (const words of list.match(/\w[^,]*/g).map((item) => item.match(/\w+/g))) {
      found[isType || words[0] === "type" ? "types" : "values"].push(words.at(-1));
    }
    return "";
  });
  expect(rest, "an export that is not a list of names").not.toMatch(/^export/m);
  return found;
}

test.each(Object.entries(PROMISED))("@salient/%s exports what it promises", (library, promised) => {
  const { values, types } = exportsOf(library);
  expect(values.sort()).toEqual(promised.values.match(/\w+/g).sort());
  expect(types.sort()).toEqual(promised.types.match(/\w+/g).sort());
});
