import { InputError } from "@salient/ecs-core";
import { applyMods } from "@salient/game";
import { patchBetween, shapeOf } from "@salient/runtime";
import { mergePatch } from "@salient/runtime/kit";
import { randomTraits } from "../../packages/game/src/modes/territory/testing/random-traits.ts";
import { rowIdsOf } from "../../packages/runtime/src/files/formats.ts";
import { randomEdit } from "../trials/random-json.ts";

export const MOST_TURNS = 300;
const MOST_SIDE = 48;

/** The figures that only make a match longer or wider. Every other may reach its bounds. */
const CAPS = {
  turnLimit: MOST_TURNS,
  roundLimit: MOST_TURNS,
  mapWidth: MOST_SIDE,
  mapHeight: MOST_SIDE,
};

/** A random valid mod, and the configuration of a match under it. */
export function randomConfig(mode, dice) {
  const { mod, tables } = randomMod(mode, dice);
  const seed = dice.int(0, 2 ** 31 - 1);
  return { mod, config: { tables, setup: randomSetup(mode, tables, seed, dice), seed } };
}

function randomMod(mode, dice) {
  const { defaultTables, schemas } = mode;
  // Blind edits would seldom make traits that refer to one another.
  const starts = Object.values(mode.rulesets ?? {}).map(({ patch }) => patch);
  if (mode.id === "territory") starts.push(randomTraits(dice.int(0, 2 ** 31 - 1)));
  let edited = starts.length > 0 ? mergePatch(defaultTables, dice.pick(starts)) : defaultTables;
  for (let edits = dice.pick([0, 3, 10, 30, 80]); edits > 0; edits--) {
    const next = randomEdit(shapeOf(schemas.tables), edited, dice, { ids: rowIdsOf(mode, edited) });
    if (schemas.tables.safeParse(next).success) edited = next;
  }
  const patch = patchBetween(defaultTables, { ...edited, rules: capped(edited.rules) });
  const mod = { mode: mode.id, ...patch };
  const file = { name: "mod.json", content: JSON.stringify(mod) };
  // Figures that are valid one by one may still leave no room for an opening.
  const tables = unlessRefused(() => applyMods(mode, [file]));
  return tables ? { mod, tables } : randomMod(mode, dice);
}

function randomSetup(mode, tables, seed, dice) {
  const hints = { ids: rowIdsOf(mode, tables), cell: () => [dice.int(0, 9), dice.int(0, 7)] };
  const isPossible = (setup) =>
    mode.schemas.setup.safeParse(setup).success &&
    unlessRefused(() => mode.createWorld({ tables, setup, seed }));
  const crowded = dice.oneIn(4) && mode.setupFor?.(dice.int(3, 4));
  let setup = isPossible(crowded) ? crowded : {};
  for (let edits = dice.pick([0, 4, 12]); edits > 0; edits--) {
    const next = capped(randomEdit(shapeOf(mode.schemas.setup), setup, dice, hints));
    if (next.size) next.size = next.size.map((side) => Math.min(side, MOST_SIDE));
    if (isPossible(next)) setup = next;
  }
  return mode.schemas.setup.parse(setup);
}

function capped(figures) {
  const over = Object.entries(CAPS).filter(([key, cap]) => figures[key] > cap);
  return { ...figures, ...Object.fromEntries(over) };
}

function unlessRefused(make) {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
