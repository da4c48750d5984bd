// The hints of an ordinary match. They name no row of the tables, so they suit any mod.
import {
  buildingPrice,
  buildingTypeOf,
  cellOf,
  dominationScore,
  incomeRates,
  NOBODY,
} from "@salient/ecs-core";
import { buildingsOf, byType, hqOf, leastBy, tileOfPiece } from "../command/pieces.ts";
import { plansOf } from "../command/plans.ts";
import { blueprintsOf, buildersAmong, canCapture } from "../command/roster.ts";
import { enemiesOf } from "../command/sides.ts";
import { counterTo, rivalsOf } from "../insight/counters.ts";
import { figure, incomeOf } from "../words.ts";
import { type Advice, GESTURES, type Lesson, type Pupil } from "./lesson.ts";

/** The turns after which each hint gives way to the next, followed or not. */
const LAST_TURN = { select: 4, capture: 7, expand: 12, recruit: 16, goal: 19, counter: 24 };
/** The price of this many of the dearest unit is enough gold, or troops, to speak of. */
const HOARD = 10;
/** Gold lies idle once it is this many turns of income. */
const IDLE_TURNS = 5;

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

/**
 * Names the type on which the enemy has spent the most, if that is `least` gold or more, until the
 * player has spent that `share` of it on units that beat it.
 */
function counterTheEnemy({ world, commander, device }: Pupil, least = 0, share = 1): Advice | null {
  const { player, selection } = commander;
  const { Unit } = world.components;
  const { units } = world.rules;
  const enemies = byType(world, enemiesOf(world, player));
  const most = leastBy(enemies, ([type, { length }]) => -length * units[type].cost);
  const spent = most ? most[1].length * units[most[0]].cost : 0;
  if (!most || player === null || spent < least) return null;
  const row = counterTo(world, player, most[1]);
  if (row === undefined) return null;
  const answers = new Set([row, ...rivalsOf(world.rules, most[0], "loses")]);
  const worth = selection.army
    .filter((unit) => answers.has(Unit.type[unit]))
    .reduce((sum, unit) => sum + units[Unit.type[unit]].cost, 0);
  if (worth >= share * spent) return null;
  const text = `The enemy relies on the ${units[most[0]].name}, which the ${units[row].name} beats. ${GESTURES[device].ask} any enemy to see its counter.`;
  return { text, button: { panel: "recruit", row } };
}

/** Gold that lies idle is what loses most first matches. */
function spendTheGold({ world, commander }: Pupil, hoard: number): Advice | null {
  const { gold, player, recruiting } = commander;
  if (player === null || recruiting.yard === undefined) return null;
  if (gold < Math.max(hoard, IDLE_TURNS * incomeRates(world)[player])) return null;
  if (recruiting.mix.length === 0) {
    if (recruiting.orders?.waiting.length) return null;
    const text = "Your gold lies idle. Recruit, or press Repeat and choose a mix to keep coming.";
    return { text, button: { panel: "repeat" } };
  }
  const { buildings } = world.rules;
  const row = blueprintsOf(world, player).find((each) => buildings[each].recruits);
  const yards = buildingsOf(world, player).filter((own) => buildingTypeOf(world, own).recruits);
  if (row === undefined || yards.length > 1) return null;
  const isPlanned = plansOf(world, player).some(([, type]) => type === row);
  if (isPlanned || gold < buildingPrice(world, player, row)) return null;
  const text = `Gold comes in faster than you can recruit. Build a ${buildings[row].name} near the front, and recruit there too.`;
  return { text };
}

/** Recruits stay at home until they are told otherwise. */
function sendTheArmy({ world, commander, device, given }: Pupil, hoard: number): Advice | null {
  if (given.has("advance") || given.has("attack") || given.has("rally")) return null;
  const { type } = world.components.Unit;
  const idle = commander.selection.idleStacks.flat();
  if (idle.reduce((sum, unit) => sum + world.rules.units[type[unit]].cost, 0) < hoard) return null;
  const text = `Your army stands idle. Press Whole army, on the left. ${GESTURES[device].command} an enemy to attack, or set a Rally point for recruits.`;
  return { text, button: { panel: "army" } };
}

function remind(pupil: Pupil): Advice | null {
  const hoard = HOARD * Math.max(...pupil.world.rules.units.map(({ cost }) => cost));
  return (
    sendTheArmy(pupil, hoard) ?? spendTheGold(pupil, hoard) ?? counterTheEnemy(pupil, hoard, 0.5)
  );
}

function until(lastTurn: number, step: Lesson["steps"][number]): Lesson["steps"][number] {
  return (pupil) => (pupil.world.turnsPlayed < lastTurn ? step(pupil) : null);
}

export const HINTS: Lesson = {
  isCourse: false,
  reminder: remind,
  steps: [
    until(LAST_TURN.select, selectTroops),
    until(LAST_TURN.capture, sendToCapture),
    until(LAST_TURN.expand, expandForIncome),
    until(LAST_TURN.recruit, recruitMore),
    until(LAST_TURN.goal, stateTheGoal),
    until(LAST_TURN.counter, counterTheEnemy),
  ],
};
