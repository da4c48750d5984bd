// The tutorial's steps, for the map in setup.json. What beats what is worked out from the tables.
import {
  buildingTypeOf,
  type Entity,
  NOBODY,
  siegeDamage,
  Task,
  type Tile,
  tileOf,
  times,
  unitsAt,
} from "@salient/ecs-core";
import { expandForIncome, selectTroops, sendToCapture } from "../coach/hints.ts";
import { type Advice, GESTURES, type Lesson, type Pupil, type Step } from "../coach/lesson.ts";
import { buildingsOf, byTile, hqOf, leastBy, tileOfPiece } from "../command/pieces.ts";
import { largeBatch } from "../command/recruiting.ts";
import { recruitsOf } from "../command/roster.ts";
import { counterTo } from "../insight/counters.ts";
import setup from "./setup.json" with { type: "json" };

const [PUPIL, ENEMY] = [0, 1];
/** The gold spent on a counter, over that of the camp. The camp is dug in, and the lesson must be clear. */
const MARGIN = 1.2;
/** The gold for the siege, in multiples of the dearest unit's cost. */
const SIEGE_BUDGET = 2;

/** Units of one type to recruit, and to send against a tile. */
interface Sortie {
  readonly row: number;
  readonly count: number;
  readonly tile: Tile;
  /** What stands there. */
  readonly target: string;
  /** Why it is these units that go. */
  readonly reason: string;
}

function isSentTo({ world, commander }: Pupil, tile: Tile): boolean {
  const { goal, task } = world.components.Unit;
  return commander.selection.army.some((unit) => task[unit] !== Task.idle && goal[unit] === tile);
}

function capture(pupil: Pupil): Advice | null {
  const [prize] = buildingsOf(pupil.world, NOBODY);
  if (prize === undefined) return null;
  if (isSentTo(pupil, tileOfPiece(pupil.world, prize)))
    return { text: "Off they go. Turns tick by themselves, and you can pause at the top right." };
  return sendToCapture({ ...pupil, given: new Set() });
}

/** Leads through recruiting, selecting and ordering. If the units die, it starts again. */
function lead(pupil: Pupil, sortie: Sortie): Advice {
  const { world, commander, device } = pupil;
  const { row, count, tile, target } = sortie;
  if (isSentTo(pupil, tile)) return { text: "They fire by themselves, once they are in reach." };
  const kin = commander.selection.army.filter((unit) => world.components.Unit.type[unit] === row);
  const stacks = byTile(world, kin);
  const force = [...stacks.values()].find(({ length }) => length >= count);
  if (!force) return raise(pupil, sortie, stacks.get(commander.recruiting.yard ?? -1)?.length ?? 0);
  const { pick, command, ask } = GESTURES[device];
  if (!force.every((unit) => commander.selection.units.includes(unit))) {
    const text = `${pick} your ${world.rules.units[row].name} stack to select it.`;
    return { text, tile: tileOfPiece(world, force[0]) };
  }
  return { text: `${command} the enemy ${target}. ${ask} it first, for a forecast.`, tile };
}

function raise({ world, commander, device }: Pupil, sortie: Sortie, ready: number): Advice {
  const { row, count, tile, reason } = sortie;
  const { orders, mix } = commander.recruiting;
  const { name, cost } = world.rules.units[row];
  const batches = orders?.waiting.filter(({ type }) => type === row) ?? [];
  const lacking = batches.reduce((left, batch) => left - batch.count, count - ready);
  if (lacking <= 0) return { text: "Your recruits are in training." };
  if (commander.gold < cost && mix.length > 0)
    return { text: "Repeat is spending all your gold. Press it to stop." };
  const many = largeBatch(world.rules);
  const faster = device === "touch" ? `×${many} recruits` : "Shift recruits";
  const tip = lacking >= many ? ` (${faster} ${many} at once)` : "";
  return {
    text: `${reason} Recruit ${lacking} × ${name}${tip}.`,
    tile,
    button: { panel: "recruit", row },
  };
}

function counter([x, y]: readonly number[]): Step {
  return (pupil) => {
    const { world } = pupil;
    const { units } = world.rules;
    const tile = tileOf(world.grid, [x, y]);
    const camp = unitsAt(world, tile).filter(
      (unit) => world.components.Owner.player[unit] === ENEMY,
    );
    const row = camp.length > 0 ? counterTo(world, PUPIL, camp) : undefined;
    if (row === undefined) return null;
    const { name, cost } = units[world.components.Unit.type[camp[0]]];
    const count = Math.ceil((MARGIN * camp.length * cost) / units[row].cost);
    const reason = `${units[row].name} beats ${name}, gold for gold.`;
    return lead(pupil, { row, count, tile, target: name, reason });
  };
}

/** The type that does the most to the building for a fixed sum, and how many that buys. */
function bestBesiegers({ world }: Pupil, building: Entity): { row: number; count: number } {
  const { units } = world.rules;
  const gold = SIEGE_BUDGET * Math.max(...units.map(({ cost }) => cost));
  const countOf = (row: number): number => Math.floor(gold / units[row].cost);
  const harm = (row: number): number => {
    const { versusBuilding, pierce } = world.traits.units[row];
    const fire = countOf(row) * times(units[row].damage, versusBuilding);
    return pierce ? fire : siegeDamage(world, building, fire);
  };
  const row = leastBy(recruitsOf(world, PUPIL), (type) => -harm(type)) ?? 0;
  return { row, count: countOf(row) };
}

function besiege(pupil: Pupil): Advice | null {
  const { world } = pupil;
  const hq = hqOf(world, ENEMY);
  if (hq === undefined) return null;
  const { row, count } = bestBesiegers(pupil, hq);
  const { name } = buildingTypeOf(world, hq);
  const reason = `${world.rules.units[row].name} breaks buildings. When the enemy ${name} falls, you win.`;
  return lead(pupil, { row, count, tile: tileOfPiece(world, hq), target: name, reason });
}

const CAMPS = setup.units.filter(({ owner }) => owner === ENEMY).map(({ at }) => at);

export const COURSE: Lesson = {
  isCourse: true,
  steps: [selectTroops, capture, expandForIncome, ...CAMPS.map(counter), besiege],
};
