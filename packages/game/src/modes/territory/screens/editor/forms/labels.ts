// What the forms call the keys of a scenario. A key that is not here goes by its own name.
import type { Json } from "@salient/ecs-core";
import { isJsonObject } from "@salient/ecs-core";
import { keyOf } from "../../../editor/fields.ts";
import type { Path } from "../../../editor/map-file.ts";
import { nameOf } from "../../../name-of.ts";

type Words = Readonly<Record<string, string | undefined>>;

const KINDS: Readonly<Record<"condition" | "action", Words>> = {
  condition: {
    turn: "A turn has come",
    holds: "A side holds a place",
    lost: "A named piece is lost",
    arrived: "Named units have arrived",
    units: "A count of units",
    buildings: "A count of buildings",
    gold: "A side's gold",
    territory: "A side's territory",
    done: "An objective is done",
    failed: "An objective has failed",
    after: "A trigger has fired",
    all: "All of these",
    any: "Any of these",
    not: "Not this",
  },
  action: {
    spawn: "Bring in units",
    build: "Raise a building",
    remove: "Destroy pieces",
    owner: "Hand pieces over",
    terrain: "Change terrain",
    gold: "Give gold",
    order: "Give an order",
    tell: "Tell a bot",
    say: "Show a message",
    look: "Point the camera",
    reveal: "Reveal an objective",
    complete: "Complete an objective",
    fail: "Fail an objective",
    win: "A side wins",
    lose: "A side loses",
  },
};

/** By key, or by a key within another. */
const FIELDS: Words = {
  at: "Tile",
  from: "From tile",
  advance: "Advance to",
  atLeast: "At least",
  atMost: "At most",
  hp: "Hit points",
  id: "Id",
  player: "Side",
  "areas.name": "Label",
  "areas.to": "Opposite corner",
  "objectives.done": "Done when",
  "objectives.failed": "Fails when",
  "triggers.repeat": "Repeat every (turns)",
  "holds.turns": "For turns",
  "after.turns": "Turns ago",
  "say.to": "Only for",
  "look.to": "Only for",
  "owner.to": "New owner",
};

export function kindLabel(family: keyof typeof KINDS, key: string): string {
  return KINDS[family][key] ?? nameOf(key, {});
}

export function fieldLabel(path: Path): string {
  const key = keyOf(path);
  const holder = path[0] === "areas" ? "areas" : keyOf(path.slice(0, -1));
  return FIELDS[`${holder}.${key}`] ?? FIELDS[key] ?? nameOf(key, {});
}

/** Such as "Turn 10", or "Bring in units". */
export function gistOf(family: keyof typeof KINDS, value: Json | undefined): string {
  const entries = Object.entries(isJsonObject(value) ? value : {});
  const gists = entries.map(([key, member]) =>
    key === "turn" ? `Turn ${member}` : kindLabel(family, key),
  );
  return gists.join(", ") || "At once";
}
