// What the libraries promise. A name that is added here must keep working from then on.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import manifest from "../packages/game/package.json" with { type: "json" };

const PROMISED = {
  "ecs-core": {
    values: `
      addBuilding addUnit airStrikes allTiles areAllies armyValues attach boostedDamage BOT_LEVELS
      botsOf Building buildingAt buildingPrice buildingTypeOf canEnter capacityAt capture cellOf
      checkSite checkWrites cloneJson combat conceal concealEvents createBattlefield createBotRunner
      createQuery createRandom createWorld currentTurn Damage damagePiece defenceAt despawn detach
      distance dominationScore eliminate entityById extendWorld findDrift FIRST_PIECE formatPath
      generateMap greatestRange groundOf has hasFog hashJson hashWorld hasRoom hasWon headcountAt
      Health hqHealth idOf income incomeRates InputError isAlive isExpanding isHiding isJsonObject
      isSite Marching Match MAX_DAMAGE MAX_GOLD MAX_MOVEMENT MAX_UNITS mayBuild mayRecruit movement
      musterTile neighbours NO_CLASS NO_ENTITY NO_TILE NOBODY occupantAt outcomeOfResigning Owner
      pathTo placeUnit plainClass playBotMatch playersStillIn Position previewRoute production
      randomFraction randomInt randomItem rangeBonusAt reachableFrom reaches reachFrom removePiece
      resolveTurn restoreSnapshot rotationsOf setDamage setOwner setRange setSpeed setTerrain
      shuffled siegeDamage sightMap sightOf siteTurnsLeft sizeOfStack snapshotFromJson
      snapshotToJson spawn Speed takeOrder takeSnapshot targetsOf Task teamOf teamTotals Terrain
      terrainAt territoryMap territoryScores tileOf tilesWithin times timeSystems totalValues
      traceLine traceShots traitsOf typeOfStack Unit UNIT_ARCHETYPE unitsAt upkeepCosts victory
      waypointsOf WHOLE without yardAt`,
    types: `
      Area Arena Army Aura BattleEvent Battlefield BattlefieldPlan BattleOrder BattleRules Bot
      BotDecision BotLevel BotMatchOptions BotRunner BotTurn BuildingType Cell Drift Entity EventOf
      Extended ExtraLevel Faction GameEvent Grid Json JsonObject Layouts LedgerEntry MatchConfig
      Mode ModeTypes Order Outcome PlayerOrder Problem Query Random Reachable Refusal RoutePreview
      Ruleset Shot Snapshot SnapshotJson System TerrainType Tile TimedMode Trace Traits Turn
      TurnOptions TurnResult UnitClass UnitType Vector World WorldExtension Yard`,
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
      summariseSeries tableSchema territoryMode territoryVariant verifyReplay writeReplay writeSave
      massBattle registerGame TERRITORY_TURN_MS`,
    types: `
      FileProblem GameResult LoadedRecord Replay Save Scenario ScenarioOutput Seat Series
      SeriesSummary SourceFile TerritoryTypes TerritoryVariant VariantWorld Verdict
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

/** The values of the subpaths of `@salient/game`. Their types are in the API reference. */
const SUBPATHS = {
  app: "cardFor showFailure startApp",
  board: `
    addBackdrop Board Brush brushed fill INK jitter listenToShortcuts oval Picture PictureChoice
    pictureUrl polygon Prompt rect refuse spokenPlace standsUpright StatCard stroke TurnCounter`,
  games: `
    campaignGame duelGame firefightGame GAMES hexGame territoryCardFor territoryGame`,
  kit: `
    awaitedTurnSchema bestOf cell cellName checkApart checkPresent checkTerrain contradiction
    counted decimal displayName drawAtTurnLimit hasRows indexBelow listRows mergePatch messageOf
    missingRow noSuchRow oneOrderBot opponentOf outcomeSchema pieceAt playerToMove problemAt
    routeMakers rowId rowIdIn rowIndex SavedPiece savedPieces savedState searchOrder sortedIds
    stepCounter table THOUSANDTHS toThousandths turnLimitField wholeNumber withChecks`,
  shell: `
    Alert Await Button Checkbox classes CopyLink copySelected DeleteDialog Dialog download
    exposeBoard Field FileButton Floating Icon IconButton loadGame Loading LocalSession MatchFrame
    navigate NumberField Page Panel playSound reducedMotion report Segmented Select SideBadge
    sideColour sideStyle startMatch storedSignal toast Tooltip TopBar useAsync useMatchActions`,
  territory: `
    buildingPortrait drawMapPreview NO_OVERLAYS planePortrait TerritoryBoard territoryScreens
    unitPortrait`,
  worker: "runWorker",
};

test("every subpath is listed", () => {
  const subpaths = Object.keys(manifest.exports).filter((path) => path !== ".");
  expect(subpaths.sort()).toEqual(
    Object.keys(SUBPATHS)
      .map((name) => `./${name}`)
      .sort(),
  );
});

test.each(Object.entries(SUBPATHS))(
  "@salient/game/%s keeps its exports",
  async (name, promised) => {
    // Pixi reads it as it loads, and Node 20 has none.
    vi.stubGlobal("navigator", { userAgent: "" });
    const entry = await import(`../packages/game/src/entries/${name}.ts`);
    expect(Object.keys(entry)).toEqual(expect.arrayContaining(promised.match(/\w+/g)));
  },
);
