import {
  type BattleEvent,
  type Battlefield,
  cellOf,
  distance,
  dominationScore,
  NOBODY,
  reaches,
  type Tile,
  teamTotals,
  territoryScores,
} from "@salient/ecs-core";
import { hasMission } from "../../missions/mission.ts";
import { armyOf, hqOf, tileOfPiece } from "../command/pieces.ts";
import { enemiesOf, isFriend, teammatesOf, teamName } from "../command/sides.ts";
import { counted, figure, playerName } from "../words.ts";

export interface Alert {
  /** Alerts of one kind and one neighbourhood are one story, and are told once. */
  readonly kind:
    | "hq"
    | "attack"
    | "loss"
    | "gain"
    | "news"
    | "time"
    | "race"
    | "domination"
    | "ping";
  readonly text: string;
  readonly at: Tile | null;
  /** When it last happened. */
  readonly turn: number;
}

type Report = Omit<Alert, "turn">;

const MOST_ALERTS = 4;
const LIFE_IN_TURNS = 5;
const NEIGHBOURHOOD = 8;
/** With this many turns left, everyone is told who would win on territory. */
const LAST_CALLS = [30, 10];
const URGENCY: readonly Alert["kind"][] = [
  "hq",
  "domination",
  "ping",
  "time",
  "loss",
  "attack",
  "race",
  "news",
  "gain",
];
/** These are told anew each turn, with that turn's figures, so an old one is over. */
const RUNNING: readonly Alert["kind"][] = ["hq", "domination", "time", "race"];
/** With this share of the territory that wins, a side is close to domination. */
const CLOSE = 0.9;

/** Whether it tells of a danger, rather than of a result. */
export function isWarning({ kind }: Alert): boolean {
  return kind === "hq" || kind === "attack" || kind === "domination";
}

/** The alerts to show after a turn, the most urgent first, and those of them that are new. */
export function updateAlerts(
  earlier: readonly Alert[],
  world: Battlefield,
  events: readonly BattleEvent[],
  viewer: number | null,
): { alerts: Alert[]; fresh: Alert[] } {
  const turn = world.turnsPlayed;
  const recent = earlier.filter((alert) => alert.turn < turn && turn - alert.turn < LIFE_IN_TURNS);
  const isNewStory = (alert: Report, among: readonly Report[]): boolean =>
    !among.some((other) => isSameStory(world, alert, other));
  const reports = [
    hqReport(world, events, viewer),
    dominationReport(world, viewer),
    timeReport(world, viewer),
    ...(events.some(({ type }) => type === "barrage") ? barrageReports(world, viewer) : []),
    ...events.map((event) => reportOf(world, event, viewer)),
  ];
  const latest: Alert[] = [];
  for (const report of reports) {
    if (report && isNewStory(report, latest)) latest.push({ ...report, turn });
  }
  const lingering = recent.filter(
    (alert) => !RUNNING.includes(alert.kind) && isNewStory(alert, latest),
  );
  const sorted = [...latest, ...lingering]
    .filter((alert) => !(world.outcome && isWarning(alert)))
    .sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
  // Alerts in the same words share a line.
  const lines = [...new Set(sorted.map(({ text }) => text))].slice(0, MOST_ALERTS);
  const alerts = sorted.filter(({ text }) => lines.includes(text));
  return { alerts, fresh: alerts.filter((alert) => isNewStory(alert, recent)) };
}

function isSameStory({ grid }: Battlefield, a: Report, b: Report): boolean {
  if (a.kind !== b.kind) return false;
  if (RUNNING.includes(a.kind)) return true;
  if (a.at === null || b.at === null) return a.text === b.text;
  return distance(grid, a.at, b.at) <= (a.kind === "attack" ? NEIGHBOURHOOD : 0);
}

function regionOf({ grid }: Battlefield, tile: Tile): string {
  const [x, y] = cellOf(grid, tile);
  const latitude = ["north", "", "south"][Math.floor((3 * y) / grid.height)];
  const longitude = ["west", "", "east"][Math.floor((3 * x) / grid.width)];
  return [latitude, longitude].filter(Boolean).join("-") || "centre";
}

function hqReport(
  world: Battlefield,
  events: readonly BattleEvent[],
  viewer: number | null,
): Report | null {
  const hq = hqOf(world, viewer);
  if (hq === undefined) return null;
  const at = tileOfPiece(world, hq);
  const { name, captureTurns } = world.rules.buildings[world.rules.hq];
  const { Building } = world.components;
  if (captureTurns !== null && Building.heldTurns[hq] > 0) {
    const left = counted(captureTurns - Building.heldTurns[hq], "turn");
    return { kind: "hq", at, text: `Your ${name} will be captured in ${left}` };
  }
  if (events.some((event) => event.type === "building-hit" && event.at === at && event.lost > 0)) {
    return { kind: "hq", at, text: `Your ${name} is under fire` };
  }
  const isThreatened = enemiesOf(world, viewer).some((unit) =>
    reaches(world, unit, tileOfPiece(world, unit), at),
  );
  return isThreatened ? { kind: "hq", at, text: `Enemies are in reach of your ${name}` } : null;
}

/** Such as "you lead", "Orange leads", or "Orange and Yellow lead". */
function saying(world: Battlefield, viewer: number | null, side: number, verb: string): string {
  if (isFriend(world, viewer, side)) return `you ${verb}`;
  return `${teamName(world, side)} ${verb}${teammatesOf(world, side).length > 1 ? "" : "s"}`;
}

function timeReport(world: Battlefield, viewer: number | null): Report | null {
  const left = world.rules.turnLimit - world.turnsPlayed;
  const isDue = LAST_CALLS.some((call) => left <= call && left > call - LIFE_IN_TURNS);
  if (world.outcome || !isDue || (hasMission(world) && !world.mission.hasUsualVictory)) return null;
  const land = teamTotals(world, territoryScores(world));
  const [leader, next] = [...new Set(world.teams)].sort((a, b) => land[b] - land[a]);
  const margin =
    land[leader] - land[viewer === null || isFriend(world, viewer, leader) ? next : viewer];
  const lead = `${saying(world, viewer, leader, "lead")} by ${figure(margin)}`;
  return {
    kind: "time",
    at: null,
    text: `${left} turns left: ${margin === 0 ? "territory is level" : lead}`,
  };
}

function dominationReport(world: Battlefield, viewer: number | null): Report | null {
  const goal = dominationScore(world);
  if (goal === null || world.outcome) return null;
  const land = teamTotals(world, territoryScores(world));
  const held = land.map((_, side) => world.state.dominance?.[side] ?? 0);
  const [leader] = [...land.keys()].sort((a, b) => held[b] - held[a] || land[b] - land[a]);
  const who = (verb: string): string => saying(world, viewer, leader, verb).replace(/^you/, "You");
  if (held[leader] > 0) {
    const needed = (world.traits.domination?.turns ?? 0) - held[leader];
    if (needed > world.rules.turnLimit - world.turnsPlayed) return null;
    const left = counted(needed, "turn");
    const kind = viewer === null || isFriend(world, viewer, leader) ? "race" : "domination";
    return { kind, at: null, text: `${who("win")} by domination in ${left}` };
  }
  if (land[leader] < CLOSE * goal) return null;
  return {
    kind: "race",
    at: null,
    text: `${who("need")} ${figure(goal - land[leader])} more land to dominate`,
  };
}

function underFire(world: Battlefield, at: Tile): Report {
  return { kind: "attack", at, text: `Under fire in the ${regionOf(world, at)}` };
}

/** A barrage tells of no single hit, but the wounds do. One tile speaks for each part of the map. */
function barrageReports(world: Battlefield, viewer: number | null): Report[] {
  const { perUnit } = world.components.Wounds;
  const tiles = new Set(armyOf(world, viewer).map((unit) => tileOfPiece(world, unit)));
  const hurt = [...tiles].filter((tile) => perUnit[tile] > 0);
  const byRegion = new Map(hurt.map((tile) => [regionOf(world, tile), tile]));
  return [...byRegion.values()].map((tile) => underFire(world, tile));
}

function reportOf(world: Battlefield, event: BattleEvent, viewer: number | null): Report | null {
  const name = "buildingType" in event ? world.rules.buildings[event.buildingType].name : "";
  const at = "at" in event ? event.at : null;
  const isOwn = event.owner === viewer;
  const side = playerName(event.owner);
  switch (event.type) {
    case "stack-hit":
      return isOwn && event.lost > 0 ? underFire(world, event.at) : null;
    case "building-hit": {
      // The viewer's own HQ has an alert of its own, and of an ally's buildings only the HQ counts.
      const isHq = event.buildingType === world.rules.hq;
      const matters = isOwn ? !isHq : isHq && isFriend(world, viewer, event.owner);
      const text = `${isOwn ? "Your" : `${side}'s`} ${name} is under fire`;
      return matters && event.lost > 0 ? { kind: "attack", at, text } : null;
    }
    case "captured":
      if (isOwn) return { kind: "gain", at, text: `${name} captured` };
      if (event.owner === NOBODY || event.formerOwner === NOBODY) return null;
      if (event.formerOwner === viewer)
        return { kind: "loss", at, text: `${side} took your ${name}` };
      return viewer === null ? { kind: "news", at, text: `${side} took a rival's ${name}` } : null;
    case "building-lost":
      if (event.cause === "abandoned") return null;
      if (isOwn)
        return {
          kind: "loss",
          at,
          text: `${name} lost${event.cause === "struck" ? " to an air strike" : ""}`,
        };
      return { kind: "news", at, text: `${side} ${name} has fallen` };
    case "build-failed":
      return isOwn ? { kind: "loss", at, text: `Not built: ${event.reason}` } : null;
    case "eliminated":
      return { kind: "news", at, text: `${side} is out of the match` };
    default:
      return null;
  }
}
