// Turns the state of the controls into the board's overlays.
import {
  allTiles,
  type Battlefield,
  type BattleOrder,
  type Cell,
  cellOf,
  checkSite,
  type Entity,
  type RoutePreview,
  Task,
  type Tile,
  tilesWithin,
  unitsAt,
} from "@salient/ecs-core";
import type { GhostOverlay, OrderTone, Overlays, PathOverlay } from "../../board/index.ts";
import { goalsOf, hasBuilderOn } from "../command/orders.ts";
import { groupBy, yardsOf } from "../command/pieces.ts";
import { clash, plansOf } from "../command/plans.ts";
import type { Commander } from "../commander.ts";
import type { Hud } from "../hud.ts";
import { auraZones, coverage, deadZone, threatTo } from "../insight/coverage.ts";
import type { Preview } from "../insight/preview.ts";
import type { DrawnUnits } from "./drawn-units.ts";

const CAPTION_COLOURS = { good: 0x9ff0bd, bad: 0xff9d94, plain: 0xffffff };
/** In tiles: enough to clear the reticle. */
const CAPTION_LIFT = 0.35;
const TASK_TONES: Readonly<Record<number, OrderTone>> = {
  [Task.move]: "move",
  [Task.advance]: "advance",
  [Task.attack]: "attack",
  [Task.build]: "build",
};
/** More lines of standing orders than this would hide the map. */
const MOST_LINES = 14;
const MOST_TURN_MARKS = 6;
/** On a map larger than this, building sites are marked only around the pointer. */
const SURVEY = { tiles: 128 * 128, radius: 40 };

export function toneOf({ order }: BattleOrder): OrderTone {
  if (order === "strike") return "attack";
  return order === "advance" || order === "attack" || order === "build" ? order : "move";
}

/** What follows the pieces while they glide. */
export function unitMarks(commander: Commander, drawnUnits: DrawnUnits): Partial<Overlays> {
  const { world, selection, selectedYard } = commander;
  const { task, goal } = world.components.Unit;
  const chosen = selection.units;
  const busy = (chosen.length > 0 ? chosen : selection.army).filter(
    (unit) => task[unit] !== Task.idle && commander.isPlaying,
  );
  // An army on one errand gets a line for its largest stack alone.
  const orders = [...groupBy(busy, (unit) => goal[unit]).values()]
    .slice(0, MOST_LINES)
    .map((party) => {
      const [{ cell, units }] = drawnUnits
        .figures(world, party)
        .sort((a, b) => b.units.length - a.units.length);
      const cells = [cell, ...cellsOf(world, goalsOf(world, units[0]))];
      return { cells, tone: TASK_TONES[task[units[0]]] };
    });
  const figures = drawnUnits.figures(world, chosen).map(({ cell }) => cell);
  return {
    selection: selectedYard === undefined ? figures : cellsOf(world, [selectedYard]),
    orders,
  };
}

export function pointerMarks({ commander, preview: { value: preview } }: Hud): Partial<Overlays> {
  const { world, player, pointed } = commander;
  const cell = pointed.value === null ? null : cellOf(world.grid, pointed.value);
  const order = preview?.order;
  const allowed = !preview?.refusal;
  const isAiming = order?.order === "strike" || order?.order === "attack";
  const plans = plannedBuildings(commander);
  const claim = preview?.claim
    ? ({ tone: "good", caption: `+${preview.claim} territory` } as const)
    : null;
  const verdict = preview?.verdict ?? claim;
  return {
    hover: cell,
    paths:
      preview?.routes.map((route, index) => pathOf(world, preview, route, index === 0)).reverse() ??
      [],
    reticle: cell && isAiming ? { cell, allowed } : null,
    ghosts:
      order?.order === "build" && player !== null
        ? [...plans, { cell: order.at, building: order.type, side: player, allowed }]
        : plans,
    captions:
      cell && verdict
        ? [
            {
              cell: [cell[0], cell[1] - CAPTION_LIFT],
              text: verdict.caption,
              colour: CAPTION_COLOURS[verdict.tone],
            },
          ]
        : [],
  };
}

/** The stack under the pointer, or else the selection. Nobody, while a building is being placed. */
function unitsInQuestion({ world, pointed, selection, tool }: Commander): readonly Entity[] {
  if (tool.value?.kind === "build") return [];
  const under = pointed.value === null ? [] : unitsAt(world, pointed.value);
  return under.length > 0 ? under : selection.units;
}

export function reachMarks(commander: Commander): Partial<Overlays> {
  const { world } = commander;
  const units = unitsInQuestion(commander);
  const covered = coverage(world, units);
  return {
    reach: cellsOf(world, [...covered.keys()]),
    deadZone: cellsOf(world, deadZone(world, units, covered)),
  };
}

export function auraMarks(commander: Commander): Partial<Overlays> {
  const { world, pointed, tool } = commander;
  const zones = auraZones(world, unitsInQuestion(commander), pointed.value);
  const planned = tool.value?.kind === "build" && world.traits.buildings[tool.value.type].aura;
  if (planned && pointed.value !== null)
    zones.set(planned, new Set(tilesWithin(world.grid, pointed.value, planned.radius)));
  return {
    auras: [...zones].map(([aura, tiles]) => ({ aura, cells: cellsOf(world, [...tiles]) })),
  };
}

export function threatMarks({
  world,
  player,
  selection,
  showsThreat,
}: Commander): Partial<Overlays> {
  if (!showsThreat.value) return { threat: [] };
  const threat = [...threatTo(world, player, selection.units)];
  const worst = threat.reduce((most, [, damage]) => Math.max(most, damage), 1);
  return {
    threat: threat.map(([tile, damage]) => ({
      cell: cellOf(world.grid, tile),
      level: Math.sqrt(damage / worst),
    })),
  };
}

export function siteMarks({ world, player, tool, pointed }: Commander): Partial<Overlays> {
  const held = tool.value;
  if (held?.kind !== "build" || player === null) return { buildSites: [] };
  const { grid } = world;
  const isVast = grid.width * grid.height > SURVEY.tiles;
  const tiles = isVast ? tilesWithin(grid, pointed.value ?? 0, SURVEY.radius) : allTiles(grid);
  const plans = plansOf(world, player);
  const isFree = (tile: Tile): boolean =>
    hasBuilderOn(world, player, tile) ||
    !plans.some((plan) => clash(world, [tile, held.type], plan));
  const sites = tiles.filter((tile) => !checkSite(world, player, held.type, tile) && isFree(tile));
  return { buildSites: cellsOf(world, sites) };
}

export function rallyMarks({ world, player }: Commander): Partial<Overlays> {
  const own = yardsOf(world, player);
  const rallies = world.state.yards.flatMap(({ at, rally }) =>
    rally !== null && player !== null && own.includes(at)
      ? [{ from: cellOf(world.grid, at), to: cellOf(world.grid, rally), side: player }]
      : [],
  );
  return { rallies };
}

/** A marked place stays marked for as long as its alert shows. */
export function pingMarks({ world, alerts }: Hud): Partial<Overlays> {
  const tiles = alerts.value.flatMap(({ kind, at }) => (kind === "ping" && at !== null ? at : []));
  return { pings: cellsOf(world, tiles) };
}

function cellsOf({ grid }: Battlefield, tiles: readonly Tile[]): Cell[] {
  return tiles.map((tile) => cellOf(grid, tile));
}

function pathOf(
  world: Battlefield,
  { order }: Preview,
  { path, turns }: RoutePreview,
  isMarked: boolean,
): PathOverlay {
  const cells = cellsOf(world, path);
  const stops = cells
    .map((cell, step) => ({ cell, turn: turns[step] }))
    .filter(({ turn }, step) => turn > 0 && Number.isFinite(turn) && turn !== turns[step + 1]);
  const stride = Math.ceil(stops.length / MOST_TURN_MARKS);
  const turnMarks = stops.filter((_, index) => (stops.length - 1 - index) % stride === 0);
  return { cells, turnMarks: isMarked ? turnMarks : [], tone: toneOf(order) };
}

/** Those that builders are on their way to, and those that wait for an animation to end. */
function plannedBuildings({ world, player, session }: Commander): GhostOverlay[] {
  if (player === null) return [];
  const { isAnimating, pendingOrders } = session.view.value;
  const raised = (isAnimating ? pendingOrders : []).filter((order) => order.order === "build");
  return [
    ...plansOf(world, player).map(([tile, type]) => ({
      cell: cellOf(world.grid, tile),
      building: world.rules.buildings[type].id,
    })),
    ...raised.filter(({ units }) => !units).map(({ at, type }) => ({ cell: at, building: type })),
  ].map((ghost) => ({ ...ghost, side: player, allowed: true }));
}
