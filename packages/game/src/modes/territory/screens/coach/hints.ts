// The hints of an ordinary match. They name no row of the tables, so they suit any mod.
import { type Battlefield, buildingTypeOf, cellOf, NOBODY } from "@salient/ecs-core";
import { buildingsOf, hqOf, leastBy, tileOfPiece } from "../command/pieces.ts";
import { figure, incomeOf } from "../words.ts";
import { type Advice, GESTURES, type Lesson, type Pupil } from "./lesson.ts";

/** The turns after which each hint gives way to the next, followed or not. */
const LAST_TURN = { select: 4, capture: 7, build: 12, recruit: 16, goal: 19 };

export function selectTroops({ world, commander, device, given }: Pupil): Advice | null {
  const [unit] = commander.selection.army;
  if (unit === undefined || commander.selection.units.length > 0 || given.has("move")) return null;
  const text = `${GESTURES[device].pick} your troops to select them.`;
  return { text, tile: tileOfPiece(world, unit) };
}

export function sendToCapture({ world, commander, device, given }: Pupil): Advice | null {
  const [unit] = commander.selection.army;
  if (unit === undefined || given.has("move") || given.has("advance")) return null;
  if (commander.selection.units.length === 0)
    return selectTroops({ world, commander, device, given });
  const prizes = buildingsOf(world, NOBODY).filter(
    (building) => buildingTypeOf(world, building).captureTurns !== null,
  );
  // As the crow flies, since the view has to hold both ends of the walk.
  const [x, y] = cellOf(world.grid, tileOfPiece(world, unit));
  const prize = leastBy(prizes, (building) => {
    const [across, down] = cellOf(world.grid, tileOfPiece(world, building));
    return Math.hypot(across - x, down - y);
  });
  if (prize === undefined) return null;
  const type = buildingTypeOf(world, prize);
  const text = `${GESTURES[device].command} the grey ${type.name} to capture it. It pays ${figure(incomeOf(type))} gold a turn.`;
  return { text, tile: tileOfPiece(world, prize) };
}

export function buildForIncome({ world, commander, device, given }: Pupil): Advice | null {
  const row = bestInvestment(world, commander.gold);
  if (row === undefined || given.has("build")) return null;
  const type = world.rules.buildings[row];
  if (commander.holds({ kind: "build", type: row })) {
    return {
      text: `${GESTURES[device].pick} a marked tile. Troops walk there and build it.`,
      isForTool: true,
    };
  }
  const text = `Choose ${type.name} below. Each one claims land and pays ${figure(incomeOf(type))} gold a turn.`;
  return { text, button: { panel: "build", row } };
}

function recruitMore({ commander, given }: Pupil): Advice | null {
  if (commander.yard === undefined || given.has("recruit") || given.has("repeat")) return null;
  const text = "Recruit more troops, to take more ground and to guard it.";
  return { text, button: { panel: "recruit" } };
}

function stateTheGoal({ world, commander }: Pupil): Advice | null {
  const hq = hqOf(world, commander.player);
  if (hq === undefined) return null;
  const { name } = buildingTypeOf(world, hq);
  const text = `To win, take the enemy ${name}, or hold the most territory at turn ${world.rules.turnLimit}.`;
  return { text };
}

function bestInvestment({ rules: { buildings } }: Battlefield, gold: number): number | undefined {
  const affordable = [...buildings.keys()].filter((row) => {
    const { cost, income } = buildings[row];
    return cost !== null && cost <= gold && income > 0;
  });
  return leastBy(affordable, (row) => (buildings[row].cost ?? 0) / incomeOf(buildings[row]));
}

function until(lastTurn: number, step: Lesson["steps"][number]): Lesson["steps"][number] {
  return (pupil) => (pupil.world.turnsPlayed < lastTurn ? step(pupil) : null);
}

export const HINTS: Lesson = {
  isCourse: false,
  steps: [
    until(LAST_TURN.select, selectTroops),
    until(LAST_TURN.capture, sendToCapture),
    until(LAST_TURN.build, buildForIncome),
    until(LAST_TURN.recruit, recruitMore),
    until(LAST_TURN.goal, stateTheGoal),
  ],
};
