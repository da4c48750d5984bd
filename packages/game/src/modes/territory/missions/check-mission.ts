// What a schema cannot see: names that nothing has, tiles off the map, and entries that say too little.
import { type Battlefield, type Cell, NO_TILE, type Problem, tileOf } from "@salient/ecs-core";
import { cellName, noSuchRow, THOUSANDTHS, toThousandths } from "@salient/runtime/kit";
import type { Action, Directive } from "../schema/actions.ts";
import type { Bounds, Condition, Filter, Place } from "../schema/conditions.ts";
import type { Mission } from "./mission.ts";
import { regionOf } from "./places.ts";

type Path = Problem["path"];
type Rows = readonly { readonly id: string }[];

export function checkMission(
  world: Battlefield,
  mission: Mission,
  bots: readonly Directive[],
): Problem[] {
  const check = new Checker(world, mission);
  for (const [id, { at, to }] of mission.areas) {
    check.cell(["areas", id, "at"], at);
    check.cell(["areas", id, "to"], to);
  }
  check.distinctIds("objectives", mission.objectives);
  for (const [index, { player, done, failed }] of mission.objectives.entries()) {
    check.player(["objectives", index, "player"], player);
    check.condition(["objectives", index, "done"], done);
    check.condition(["objectives", index, "failed"], failed);
  }
  check.distinctIds("triggers", mission.triggers);
  for (const [index, { when, then }] of mission.triggers.entries()) {
    check.condition(["triggers", index, "when"], when);
    for (const [step, action] of then.entries()) {
      check.action(["triggers", index, "then", step], action);
    }
  }
  for (const [index, directive] of bots.entries()) check.directive(["bots", index], directive);
  return check.problems;
}

/** Each method passes over a value that is absent. */
class Checker {
  readonly problems: Problem[] = [];
  readonly #world: Battlefield;
  readonly #mission: Mission;

  constructor(world: Battlefield, mission: Mission) {
    this.#world = world;
    this.#mission = mission;
  }

  condition(path: Path, condition: Condition | undefined): void {
    if (!condition) return;
    const { holds, arrived, after, all = [], any = [] } = condition;
    const { units, buildings } = this.#world.rules;
    this.#filter([...path, "holds"], holds);
    this.#needsPlace([...path, "holds"], holds);
    this.#name([...path, "lost"], condition.lost);
    this.#filter([...path, "arrived"], arrived);
    this.#needsPlace([...path, "arrived"], arrived);
    this.#filter([...path, "units"], condition.units, units, "unit");
    this.#filter([...path, "buildings"], condition.buildings, buildings, "building");
    for (const key of ["units", "buildings", "gold", "territory"] as const) {
      this.#bounds([...path, key], condition[key]);
    }
    for (const key of ["gold", "territory"] as const) {
      this.player([...path, key, "player"], condition[key]?.player);
    }
    for (const key of ["done", "failed"] as const) this.#objective([...path, key], condition[key]);
    const triggerIds = this.#mission.triggers.flatMap(({ id }) => id ?? []);
    this.#known([...path, "after", "trigger"], after?.trigger, triggerIds, "trigger");
    for (const [index, part] of all.entries()) this.condition([...path, "all", index], part);
    for (const [index, part] of any.entries()) this.condition([...path, "any", index], part);
    this.condition([...path, "not"], condition.not);
  }

  action(path: Path, step: Action): void {
    const { spawn, build, remove, owner, terrain, gold, order, say, look } = step;
    const { rules } = this.#world;
    if (Object.keys(step).length > 1) {
      this.#report(path, "An action has one key. List these apart, in the order that you mean.");
    }
    if (spawn) this.#spawn([...path, "spawn"], spawn);
    if (build) this.#build([...path, "build"], build);
    const pieceTypes = [...rules.units, ...rules.buildings];
    for (const [key, filter] of Object.entries({ remove, owner })) {
      this.#filter([...path, key], filter, pieceTypes, "unit or building");
      if (filter && Object.keys(filter).every((given) => given === "to")) {
        this.#report(
          [...path, key],
          'Say which pieces, with "named", "player", "type" or a place.',
        );
      }
    }
    this.player([...path, "owner", "to"], owner?.to);
    this.#filter([...path, "terrain"], terrain, rules.terrain, "terrain");
    this.#needsPlace([...path, "terrain"], terrain);
    this.player([...path, "gold", "player"], gold?.player);
    if (order) this.#order([...path, "order"], order);
    this.directive([...path, "tell"], step.tell);
    if (typeof say === "object") this.player([...path, "say", "to"], say.to);
    if (look && "to" in look) this.player([...path, "look", "to"], look.to);
    if (look) this.cell([...path, "look"], 0 in look ? look : look.at);
    for (const key of ["reveal", "complete", "fail"] as const) {
      this.#objective([...path, key], step[key]);
    }
    for (const key of ["win", "lose"] as const) this.player([...path, key], step[key]);
  }

  directive(path: Path, directive: Directive | undefined): void {
    if (!directive) return;
    const { stance, objective } = directive;
    this.#filter(path, directive);
    this.#objective([...path, "objective"], objective);
    if (stance === "guard") this.#needsPlace(path, directive);
    if ((stance === "pursue") !== (objective !== undefined)) {
      this.#report(path, 'The stance "pursue" needs an "objective", and no other takes one.');
    }
  }

  distinctIds(list: string, entries: readonly { readonly id?: string }[]): void {
    for (const [index, { id }] of entries.entries()) {
      if (id === undefined || entries.findIndex((other) => other.id === id) === index) continue;
      this.#report([list, index, "id"], `Another of the ${list} has the id "${id}".`);
    }
  }

  player(path: Path, player: number | null | undefined): void {
    const { players } = this.#world;
    if ((player ?? 0) < players) return;
    this.#report(path, `There is no player ${player}. The players are 0 to ${players - 1}.`);
  }

  cell(path: Path, cell: Cell | undefined): void {
    const { grid } = this.#world;
    if (!cell || tileOf(grid, cell) !== NO_TILE) return;
    this.#report(path, `${cellName(cell)} is not on the ${grid.width} x ${grid.height} map.`);
  }

  #spawn(path: Path, { type, owner, at, hp = 0, advance }: Required<Action>["spawn"]): void {
    const { units } = this.#world.rules;
    this.#filter(path, { type, at }, units, "unit");
    this.player([...path, "owner"], owner);
    this.cell([...path, "advance"], advance);
    const whole = units.find(({ id }) => id === type)?.hp ?? Infinity;
    if (toThousandths(hp) <= whole) return;
    const message = `${hp} hp is more than the ${whole / THOUSANDTHS} of a whole ${type}.`;
    this.#report([...path, "hp"], message);
  }

  #build(path: Path, { type, owner = null, at }: Required<Action>["build"]): void {
    const { buildings, hq } = this.#world.rules;
    this.#filter(path, { type, at }, buildings, "building");
    this.player([...path, "owner"], owner);
    if (type === buildings[hq].id && owner === null) this.#report(path, "An HQ needs an owner.");
  }

  #order(path: Path, order: Required<Action>["order"]): void {
    const { units, buildings } = this.#world.rules;
    const isBuilding = order.order === "build" || order.order === "expand";
    this.#filter(path, order, isBuilding ? buildings : units, isBuilding ? "building" : "unit");
    if ("to" in order) this.cell([...path, "to"], order.to);
    if ("from" in order) this.cell([...path, "from"], order.from);
    for (const [index, { type }] of (("mix" in order && order.mix) || []).entries()) {
      this.#filter([...path, "mix", index], { type }, units, "unit");
    }
    const needsUnits = ["move", "advance", "hold", "attack", "expand"].includes(order.order);
    if (needsUnits && !["named", "from", "units"].some((key) => key in order)) {
      this.#report(path, 'Say which units are meant, with "named" or "from".');
    }
  }

  #filter(path: Path, filter: Filter | undefined, rows: Rows = [], kind = ""): void {
    if (!filter) return;
    const { player, type, named, at, area, radius } = filter;
    this.player([...path, "player"], player);
    this.#name([...path, "named"], named);
    this.cell([...path, "at"], at);
    this.#known([...path, "area"], area, [...this.#mission.areas.keys()], "area");
    const types = rows.map(({ id }) => id);
    if (type !== undefined && !types.includes(type)) {
      this.#report([...path, "type"], noSuchRow(types, type, kind));
    }
    if (at && area) this.#report([...path, "area"], 'Give "at" or "area", but not both.');
    if (radius !== undefined && !at && !area) {
      this.#report([...path, "radius"], 'A radius needs an "at" or an "area".');
    }
  }

  #needsPlace(path: Path, place: Place | undefined): void {
    if (!place || place.area || regionOf(this.#mission, place)) return;
    this.#report(path, 'Say where, with "at" (a tile) or "area".');
  }

  #bounds(path: Path, { atLeast = 0, atMost = Infinity }: Bounds = {}): void {
    if (atLeast <= atMost) return;
    this.#report([...path, "atMost"], `Nothing is at least ${atLeast} and at most ${atMost}.`);
  }

  #name(path: Path, name: string | undefined): void {
    this.#known(path, name, this.#mission.names, "piece named");
  }

  #objective(path: Path, id: string | undefined): void {
    const ids = this.#mission.objectives.flatMap((objective) => objective.id ?? []);
    this.#known(path, id, ids, "objective");
  }

  #known(path: Path, id: string | undefined, known: readonly string[], kind: string): void {
    if (id === undefined || known.includes(id)) return;
    this.#report(
      path,
      `There is no ${kind} "${id}". The mission has: ${known.join(", ") || "none"}.`,
    );
  }

  #report(path: Path, message: string): void {
    this.problems.push({ path, message });
  }
}
