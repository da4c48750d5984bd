// The hints of an ordinary match. They name no row of the tables, so they suit any mod.
import { buildingTypeOf, cellOf, dominationScore, incomeRates, NOBODY } from "@salient/ecs-core";
import { buildingsOf, byType, hqOf, leastBy, tileOfPiece } from "../command/pieces.ts";
import { buildersAmong, canCapture } from "../command/roster.ts";
import { enemiesOf } from "../command/sides.ts";
import { counterTo } from "../insight/counters.ts";
import { figure, incomeOf } from "../words.ts";
import { type Advice, GESTURES, type Lesson, type Pupil } from "./lesson.ts";

/** The turns after which each hint gives way to the next, followed or not. */
const LAST_TURN = { select: 4, capture: 7, expand: 12, recruit: 16, goal: 19, counter: 24 };
/** This many turns of income, and as many of the dearest unit, count as a hoard. */
const HOARD = 10;

export function selectTroops({ world, commander, device, given }: Pupil): Advice | null {
  const [unit] = commander.selection.fighters;
  if (unit === undefined || commander.selection.units.length > 0 || given.has("move")) return null;
  const text = `${GESTURES[device].pick} your troops to select them.`;
  return { text, tile: tileOfPiece(world, unit) };
}

export function sendToCapture({ world, commander, device, given }: Pupil): Advice | null {
  const [unit] = commander.selection.fighters;
  if (unit === undefined || given.has("move") || given.has("advance")) return null;
  if (commander.selection.units.length === 0)
    return selectTroops({ world, commander, device, given });
  if (!canCapture(world, commander.selection.units)) return null;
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

export function expandForIncome({ world, commander, given }: Pupil): Advice | null {
  const row = commander.expansion.usualType;
  const hasBuilders = buildersAmong(world, commander.selection.army).length > 0;
  if (row === undefined || !hasBuilders || given.has("expand") || given.has("build")) return null;
  const type = world.rules.buildings[row];
  const text = `Press Expand below. Builders then raise one ${type.name} after another, for land and gold.`;
  return { text, button: { panel: "expand" } };
}

function recruitMore({ commander, given }: Pupil): Advice | null {
  if (commander.recruiting.yard === undefined || given.has("recruit") || given.has("repeat"))
    return null;
  const text = "Recruit more troops, to take more ground and to guard it.";
  return { text, button: { panel: "recruit" } };
}

function stateTheGoal({ world, commander }: Pupil): Advice | null {
  const hq = hqOf(world, commander.player);
  if (hq === undefined) return null;
  const { name } = buildingTypeOf(world, hq);
  const goal = dominationScore(world);
  const land =
    goal === null
      ? `the most territory at turn ${world.rules.turnLimit}`
      : `${figure(goal)} territory`;
  return { text: `To win, take the enemy ${name}, or hold ${land}.` };
}

/** Names the type on which the enemy has spent the most, and its counter, until the player has one. */
function counterTheEnemy({ world, commander, device }: Pupil): Advice | null {
  const { player, selection } = commander;
  const { Unit } = world.components;
  const { units } = world.rules;
  const enemies = byType(world, enemiesOf(world, player));
  const most = leastBy(enemies, ([type, { length }]) => -length * units[type].cost);
  const row = most && player !== null ? counterTo(world, player, most[1]) : undefined;
  if (!most || row === undefined) return null;
  const worth = selection.army.filter((unit) => Unit.type[unit] === row).length * units[row].cost;
  if (worth >= most[1].length * units[most[0]].cost) return null;
  const text = `The enemy relies on the ${units[most[0]].name}, which the ${units[row].name} beats. ${GESTURES[device].ask} any enemy to see its counter.`;
  return { text, button: { panel: "recruit", row } };
}

/** Gold that lies idle is what loses most first matches. */
function spendTheGold({ world, commander }: Pupil): Advice | null {
  const { gold, player, recruiting } = commander;
  if (player === null || recruiting.yard === undefined || recruiting.orders?.waiting.length)
    return null;
  const dearest = Math.max(...world.rules.units.map(({ cost }) => cost));
  if (gold < HOARD * Math.max(dearest, incomeRates(world)[player])) return null;
  return { text: "Your gold lies idle. Recruit, or press Repeat and choose a mix to keep coming." };
}

function until(lastTurn: number, step: Lesson["steps"][number]): Lesson["steps"][number] {
  return (pupil) => (pupil.world.turnsPlayed < lastTurn ? step(pupil) : null);
}

export const HINTS: Lesson = {
  isCourse: false,
  reminder: spendTheGold,
  steps: [
    until(LAST_TURN.select, selectTroops),
    until(LAST_TURN.capture, sendToCapture),
    until(LAST_TURN.expand, expandForIncome),
    until(LAST_TURN.recruit, recruitMore),
    until(LAST_TURN.goal, stateTheGoal),
    until(LAST_TURN.counter, counterTheEnemy),
  ],
};
