// The tutorial's steps, for the map in setup.json.
import { buildingTypeOf, cellOf, type Entity, NOBODY, Task } from "@salient/ecs-core";
import { buildForIncome, selectTroops, sendToCapture } from "../coach/hints.ts";
import { type Advice, GESTURES, type Lesson, type Pupil } from "../coach/lesson.ts";
import { buildingsOf, firepower, hqOf, leastBy, tileOfPiece } from "../command/pieces.ts";
import { points } from "../words.ts";

const ENEMY = 1;
const FORTS = { outpost: [16, 7], stronghold: [19, 4] };
/** The army is strong enough once its damage is this many times the outpost's defence. */
const OVERMATCH = 4;

/** The enemy's two forts, while they stand: one for the siege, and one for the air strike. */
function fort({ world }: Pupil, name: keyof typeof FORTS): Entity | undefined {
  return buildingsOf(world, ENEMY).find(
    (building) => cellOf(world.grid, tileOfPiece(world, building)).join() === FORTS[name].join(),
  );
}

function capture(pupil: Pupil): Advice | null {
  const { world, commander } = pupil;
  const [prize] = buildingsOf(world, NOBODY);
  if (prize === undefined) return null;
  const { goal, task } = world.components.Unit;
  const tile = tileOfPiece(world, prize);
  if (commander.selection.army.some((unit) => task[unit] !== Task.idle && goal[unit] === tile)) {
    return { text: "Off they go. Turns tick by themselves, and you can pause at the top right." };
  }
  return sendToCapture({ ...pupil, given: new Set() });
}

function raiseAnArmy(pupil: Pupil): Advice | null {
  const { world, commander } = pupil;
  const outpost = fort(pupil, "outpost");
  if (outpost === undefined) return null;
  const { units } = world.rules;
  const { name, defence } = buildingTypeOf(world, outpost);
  const row = leastBy([...units.keys()], (type) => -units[type].damage) ?? 0;
  const lacking = OVERMATCH * defence - firepower(world, commander.selection.army);
  if (lacking <= 0) return null;
  const waiting = world.state.yards.flatMap((yard) => yard.waiting);
  const coming = waiting.reduce((sum, { type, count }) => sum + units[type].damage * count, 0);
  const count = Math.ceil((lacking - coming) / units[row].damage);
  if (count <= 0) return { text: "Your recruits come out as the turn ends." };
  const text = `The enemy ${name} shrugs off the first ${points(defence)} damage of each turn, so you need heavy guns. Recruit ${count} × ${units[row].name}.`;
  return { text, button: { panel: "recruit", row } };
}

function gather({ commander: { selection }, device }: Pupil): Advice | null {
  const { units, fighters } = selection;
  if (units.length > 0 && fighters.every((unit) => units.includes(unit))) return null;
  const box = device === "mouse" ? "drag a box around them, or " : "";
  return { text: `Select all your troops: ${box}press Whole army, the top button on the left.` };
}

/** The advice to attack a building, until somebody does. */
function storm(pupil: Pupil, target: Entity | undefined, why: string): Advice | null {
  const { world, commander, device } = pupil;
  if (target === undefined) return null;
  const { name } = buildingTypeOf(world, target);
  const { goal, task } = world.components.Unit;
  const tile = tileOfPiece(world, target);
  if (commander.selection.army.some((unit) => task[unit] !== Task.idle && goal[unit] === tile)) {
    return { text: `Your troops close in on the ${name}. The speed button hurries the turns.` };
  }
  if (commander.selection.units.length === 0) return gather(pupil);
  return { text: `${GESTURES[device].command} the enemy ${name} to attack. ${why}`, tile };
}

function besiege(pupil: Pupil): Advice | null {
  const look = pupil.device === "touch" ? "Press and hold it" : "Point at it";
  return storm(pupil, fort(pupil, "outpost"), `${look} first, for a forecast.`);
}

function strike(pupil: Pupil): Advice | null {
  const { world, commander, device } = pupil;
  const stronghold = fort(pupil, "stronghold");
  if (stronghold === undefined) return null;
  const { name } = buildingTypeOf(world, stronghold);
  const tile = tileOfPiece(world, stronghold);
  if (world.state.strikes.length > 0) return { text: "Here it comes.", tile };
  if (commander.holds({ kind: "strike" }))
    return { text: `${GESTURES[device].pick} the ${name}.`, tile, isForTool: true };
  const text = `That ${name} would take long to shoot down. Choose Air strike below: it destroys a building with everyone in it.`;
  return { text, tile, button: { panel: "strike" } };
}

function win(pupil: Pupil): Advice | null {
  return storm(pupil, hqOf(pupil.world, ENEMY), "When it falls, you win.");
}

export const COURSE: Lesson = {
  isCourse: true,
  steps: [selectTroops, capture, buildForIncome, raiseAnArmy, gather, besiege, strike, win],
};
