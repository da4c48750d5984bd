import {
  addBuilding,
  addUnit,
  airStrikes,
  buildingAt,
  canEnter,
  type Entity,
  headcountAt,
  idOf,
  MAX_GOLD,
  MAX_UNITS,
  musterTile,
  NO_ENTITY,
  NO_TILE,
  NOBODY,
  occupantAt,
  removePiece,
  setOwner,
  setTerrain,
  takeOrder,
  tileOf,
} from "@salient/ecs-core";
import { rowIndex, toThousandths } from "@salient/runtime/kit";
import type { Action } from "../schema/actions.ts";
import { lose, win } from "./ending.ts";
import { type MissionWorld, type ObjectiveState, objectiveState } from "./mission.ts";
import { enrol, findBuildings, findUnits } from "./pieces.ts";
import { regionOf, tilesOf } from "./places.ts";

type Steps = Required<Action>;

/** New units that find no room within so many steps of their tile do not come. */
const SPAWN_RADIUS = 8;

const STEPS: { [Key in keyof Steps]: (world: MissionWorld, step: Steps[Key]) => void } = {
  spawn,
  build,
  remove(world, filter) {
    const pieces = [...findUnits(world, filter), ...findBuildings(world, filter)];
    for (const piece of pieces) removePiece(world, piece);
  },
  owner: changeOwner,
  terrain(world, { type, ...place }) {
    const region = regionOf(world.mission, place);
    const kind = rowIndex(world.rules.terrain, type);
    for (const tile of region ? tilesOf(world.grid, region) : []) {
      if (world.components.Terrain.kind[tile] !== kind) setTerrain(world, tile, kind);
    }
  },
  gold({ state }, { player, amount }) {
    const account = state.players[player];
    account.gold = Math.max(0, Math.min(MAX_GOLD, account.gold + amount));
  },
  order(world, { player, named, ...order }) {
    if (world.state.players[player].isOut) return;
    const units = named && findUnits(world, { named }).map((unit) => idOf(world, unit));
    takeOrder(world, player, units ? Object.assign(order, { units }) : order);
    // No strike may be left in the air between turns.
    airStrikes(world);
  },
  tell({ mission: { directives }, state: { mission } }, directive) {
    const { player, named } = directive;
    const isReplaced = (index: number): boolean =>
      directives[index].player === player && (!named || directives[index].named === named);
    const kept = mission.stances.filter((index) => !isReplaced(index));
    mission.stances = [...kept, directives.indexOf(directive)];
  },
  // What is said and shown follows from the turn in which each trigger fired.
  say() {},
  look() {},
  reveal: (world, id) => advance(objectiveState(world, id), "open"),
  complete: (world, id) => advance(objectiveState(world, id), "done"),
  fail: (world, id) => advance(objectiveState(world, id), "failed"),
  win,
  lose: (world, player) => lose(world, [player]),
};

export function perform(world: MissionWorld, action: Action): void {
  const performKey = <Key extends keyof Steps>(key: Key): void => {
    if (action[key] !== undefined) STEPS[key](world, action[key] as Steps[Key]);
  };
  for (const key of Object.keys(action)) performKey(key as keyof Steps);
}

/** An objective that is done, or has failed, stays so. */
function advance(objective: ObjectiveState, status: ObjectiveState["status"]): void {
  if (objective.status === "hidden" || objective.status === "open") objective.status = status;
}

function spawn(world: MissionWorld, step: Steps["spawn"]): void {
  const { owner, at, count = 1, hp, name, advance: to } = step;
  if (world.state.players[owner].isOut) return;
  const unitType = rowIndex(world.rules.units, step.type);
  const units: number[] = [];
  while (units.length < count && world.index.unitCount < MAX_UNITS) {
    const tile = musterTile(world, owner, tileOf(world.grid, at), SPAWN_RADIUS, unitType);
    if (tile === NO_TILE) break;
    const unit = addUnit(world, unitType, owner, tile);
    if (hp !== undefined) world.components.Health.hp[unit] = toThousandths(hp);
    enrol(world, name, unit);
    units.push(idOf(world, unit));
    world.events?.push({ type: "recruited", at: tile, unit: idOf(world, unit), unitType, owner });
  }
  if (to) takeOrder(world, owner, { order: "advance", units, to });
}

function build(world: MissionWorld, step: Steps["build"]): void {
  const owner = step.owner ?? NOBODY;
  const at = tileOf(world.grid, step.at);
  const isFree = headcountAt(world, at) === 0 || occupantAt(world, at) === owner;
  if (!isFree || buildingAt(world, at) !== NO_ENTITY || !canEnter(world, at, owner)) return;
  if (world.state.players[owner]?.isOut) return;
  const buildingType = rowIndex(world.rules.buildings, step.type);
  enrol(world, step.name, addBuilding(world, buildingType, owner, at));
  world.events?.push({ type: "built", at, buildingType, owner, price: 0 });
}

/** Units go first, so that they leave a building free to change hands. */
function changeOwner(world: MissionWorld, { to, ...filter }: Steps["owner"]): void {
  if (to !== null && world.state.players[to].isOut) return;
  const mayBeNeutral = (building: Entity): boolean =>
    world.components.Building.type[building] !== world.rules.hq;
  const buildings = findBuildings(world, filter);
  const pieces =
    to === null ? buildings.filter(mayBeNeutral) : [...findUnits(world, filter), ...buildings];
  const changed = pieces.filter((piece) => setOwner(world, piece, to ?? NOBODY));
  const ids = new Set(changed.map((piece) => idOf(world, piece)));
  for (const member of world.state.mission.groups.flatMap(({ members }) => members)) {
    if (ids.has(member.id)) member.owner = to ?? NOBODY;
  }
}
