import { type Area, type BattleEvent, type Battlefield, traceShots } from "@salient/ecs-core";
import type { Point } from "@salient/renderer";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { pointOf } from "./read-world.ts";
import type { BuildingPiece, Scene } from "./scene.ts";
import { StackTally } from "./stack-tally.ts";
import type { March, Shot, Story } from "./story.ts";

type EventOfType<Type> = Extract<BattleEvent, { readonly type: Type }>;
type Of = <Type extends BattleEvent["type"]>(type: Type) => EventOfType<Type>[];
type HealthAt = (tile: number) => number;

/** A volley may spread over hundreds of tiles. Shots at a few of them say as much. */
const TARGETS_SHOWN = 2;
/** A barrage tells of no single shot, so this many are traced from the wounds. */
const SHOTS_TRACED = 32;

/** Works back from the position after a turn, so that it cannot disagree with it. */
export function readStory(
  world: Battlefield,
  events: readonly BattleEvent[],
  before: Scene,
  after: Scene,
  inView: Area,
): Story {
  const of: Of = (type) =>
    events.filter((event): event is EventOfType<typeof type> => event.type === type);
  const tileOf = ({ x, y }: Point): number => y * world.grid.width + x;
  const formerHealth = new Map(before.stacks.map((stack) => [tileOf(stack), stack.health]));
  const healthAt: HealthAt = (tile) => formerHealth.get(tile) ?? 1;
  const arrivals = new Map(
    of("moved").map(({ path }) => [path[path.length - 1], healthAt(path[0])]),
  );

  const count = (tally: StackTally, type: "died" | "recruited", change: number): StackTally => {
    for (const { at, owner, unitType } of of(type)) tally.add(at, owner, unitType, change);
    return tally;
  };
  const survivors = new StackTally(world).addPieces(after.stacks);
  const engaged = count(count(survivors, "died", 1), "recruited", -1).pieces(
    (tile) => arrivals.get(tile) ?? healthAt(tile),
  );
  const waiting = new StackTally(world).addPieces(engaged);
  for (const { path, owner, unitType } of of("moved"))
    waiting.add(path[path.length - 1], owner, unitType, -1);

  const buildings = (type: "built" | "completed" | "building-lost" | "captured"): BuildingPiece[] =>
    of(type).map(({ at, owner, buildingType }) => ({
      ...pointOf(world, at),
      owner,
      kind: buildingType,
      health: 1,
      capture: null,
      turnsLeft: type === "built" ? world.traits.buildings[buildingType].buildTurns : 0,
    }));
  // The viewer's own buildings were shown as soon as they were ordered.
  const standing = new Set(before.buildings.map(tileOf));
  return {
    engaged,
    waiting: waiting.pieces(healthAt),
    marches: readMarches(world, of("moved"), healthAt),
    shots: readShots(world, of, inView),
    strikes: of("air-strike").map(({ owner, at }) => ({
      side: owner,
      base: before.buildings.find(
        (piece) => piece.owner === owner && piece.kind === world.rules.hq,
      ) ?? { x: -1, y: -1 },
      target: pointOf(world, at),
    })),
    wounds: readWounds(world, of),
    dead: count(new StackTally(world), "died", 1).pieces(() => 0),
    recruited: count(new StackTally(world), "recruited", 1).pieces(() => 1),
    built: buildings("built").filter((piece) => !standing.has(tileOf(piece))),
    completed: buildings("completed"),
    fallen: buildings("building-lost"),
    captured: buildings("captured"),
  };
}

/** Units that leave one tile for one other walk as one piece. */
function readMarches(
  world: Battlefield,
  moves: EventOfType<"moved">[],
  healthAt: HealthAt,
): March[] {
  const parties = new Map<string, { path: readonly number[]; tally: StackTally }>();
  for (const { path, owner, unitType } of moves) {
    const key = `${path[0]} ${path.at(-1)}`;
    const party = parties.get(key) ?? { path, tally: new StackTally(world) };
    party.tally.add(path[0], owner, unitType, 1);
    parties.set(key, party);
  }
  return [...parties.values()].map(({ path, tally }) => ({
    piece: tally.pieces(healthAt)[0],
    path: path.map((tile) => pointOf(world, tile)),
  }));
}

function readShots(world: Battlefield, of: Of, inView: Area): Shot[] {
  const shots = new Map<string, Shot>();
  const add = (kind: number, from: number, to: number): void => {
    shots.set(`${kind} ${from} ${to}`, {
      kind,
      from: pointOf(world, from),
      to: pointOf(world, to),
    });
  };
  const traced = of("barrage").length > 0 ? traceShots(world, inView, SHOTS_TRACED) : [];
  for (const { unitType, from, at } of [...of("besieged"), ...traced]) add(unitType, from, at);
  for (const { unitType, from, targets, count } of of("fired")) {
    for (let shot = 0; shot < Math.min(count, TARGETS_SHOWN); shot++) {
      add(unitType, from, targets[(from + world.turnsPlayed + shot) % targets.length]);
    }
  }
  return [...shots.values()];
}

function readWounds(world: Battlefield, of: Of): Story["wounds"] {
  const losses = new Map<number, number>();
  for (const { at, lost } of [...of("stack-hit"), ...of("building-hit")]) {
    losses.set(at, (losses.get(at) ?? 0) + lost);
  }
  return [...losses].map(([tile, lost]) => ({
    ...pointOf(world, tile),
    damage: lost / THOUSANDTHS,
  }));
}
