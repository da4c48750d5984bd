import { between, ease, type Point } from "@salient/renderer";
import { sideStyle } from "@salient/shell";
import type { BoardView } from "./board-view.ts";
import type { Scene } from "./scene.ts";
import type { Walker } from "./scene-view.ts";
import type { March, Story } from "./story.ts";

/** The shares of a turn's time at which the walking ends and the shots land. A quiet turn is all walking. */
const BATTLE = { walked: 0.5, landed: 0.86 };
const QUIET = { walked: 0.96, landed: 0.96 };
/** The most of each thing that is shown at once. More would be noise, and would cost frames. */
const MOST = { marches: 600, shots: 48, volleys: 120, wounds: 14, deaths: 16, buildings: 8 };
/** A long turn is filled with more volleys, not with slower ones. */
const VOLLEY_MS = 600;
const LIGHT_VOLLEY = 0.6;

/** Each of its times is a share of the turn's, from 0 to 1. */
export interface TurnAnimation {
  /** When the guns are heard. */
  readonly volleys: readonly number[];
  /** When the turn's results appear. */
  readonly landed: number;
  pose(t: number): void;
}

/** Starts a turn's effects. Its pieces move as `pose` is called. */
export function animateTurn(
  view: BoardView,
  story: Story,
  before: Scene,
  after: Scene,
  duration: number,
): TurnAnimation {
  const isBattle = story.shots.length + story.strikes.length + story.dead.length > 0;
  const { walked, landed } = isBattle ? BATTLE : QUIET;
  const marches = story.marches.filter(({ path }) => path.some((tile) => view.isNear(tile)));
  const isWalkShown = marches.length <= MOST.marches;
  const walking = { ...before, stacks: isWalkShown ? story.waiting : story.engaged };
  const firing = {
    ...before,
    sight: after.sight,
    stacks: story.engaged,
    buildings: [...before.buildings, ...story.built],
  };
  for (const { path } of story.marches) view.face(path[path.length - 1], heading(path));
  for (const { from, to } of story.shots) view.face(from, to.x - from.x);
  startEffects(view, story, walked * duration, landed * duration);
  const volleys = openFire(view, story, walked * duration, landed * duration);
  return {
    volleys: volleys.map((delay) => delay / duration),
    landed,
    pose(t: number): void {
      if (t >= walked) view.setScene(t < landed ? firing : after);
      else
        view.setScene(
          walking,
          isWalkShown ? marches.map((march) => walker(view, march, t / walked)) : [],
        );
    },
  };
}

/** Stacks that stand fire all turn, and the rest once they arrive. Returns when each round begins. */
function openFire(view: BoardView, story: Story, walked: number, landed: number): number[] {
  const shots = thin(
    story.shots.filter(({ to }) => view.isNear(to)),
    MOST.shots,
  );
  const key = ({ x, y }: Point): string => `${x} ${y}`;
  const arrivals = new Set(story.marches.map(({ path }) => key(path[path.length - 1])));
  const duration = Math.min(VOLLEY_MS, landed - walked);
  const rounds = new Set<number>();
  for (const { kind, from, to } of shots) {
    const opens = arrivals.has(key(from)) || arrivals.has(key(to)) ? walked : 0;
    const count = Math.max(1, Math.floor((landed - opens) / duration));
    const share = Math.min(1, MOST.volleys / (shots.length * count));
    for (let round = 1; round <= count; round++) {
      if (round > 1 && Math.random() > share) continue;
      const delay = landed - round * duration;
      // All but the last are ragged and light, or their smoke would hide the pieces.
      const [lag, size] = round > 1 ? [(Math.random() * duration) / 2, LIGHT_VOLLEY] : [0, 1];
      view.battle.fire(kind, from, to, { delay: delay + lag, duration }, size);
      rounds.add(delay);
    }
  }
  return [...rounds];
}

function startEffects(view: BoardView, story: Story, walked: number, landed: number): void {
  const { battle } = view;
  const some = <Item>(items: readonly Item[], most: number, place: (item: Item) => Point): Item[] =>
    thin(
      items.filter((item) => view.isNear(place(item))),
      most,
    );
  const here = (point: Point): Point => point;
  for (const building of some(story.built, MOST.buildings, here)) battle.rise(building, walked);
  for (const building of some(story.completed, MOST.buildings, here))
    battle.arrive(building, building.owner, landed);
  for (const stack of some(story.dead, MOST.deaths, here))
    battle.die(stack, view.facing(stack), landed);
  for (const building of some(story.fallen, MOST.buildings, here)) battle.fall(building, landed);
  for (const { side, base, target } of story.strikes) battle.strike(side, base, target, landed);
  for (const stack of some(story.recruited, MOST.buildings, here))
    battle.arrive(stack, stack.owner, landed);
  for (const building of some(story.captured, MOST.buildings, here)) {
    battle.arrive(building, building.owner, landed);
    battle.caption(building, "Captured", sideStyle(building.owner).light, landed);
  }
  for (const wound of legible(some(story.wounds, MOST.wounds, here), battle.weight)) {
    const figure = Number(wound.damage.toFixed(wound.damage < 3 ? 1 : 0));
    if (figure > 0) battle.caption(wound, `−${figure}`, 0xffd9cf, landed);
  }
}

/** Leaves out the figures that a larger one would overlap. Each is `size` tiles wide. */
function legible(wounds: Story["wounds"], size: number): Story["wounds"] {
  const kept: Story["wounds"][number][] = [];
  for (const wound of wounds.toSorted((a, b) => b.damage - a.damage)) {
    const overlaps = ({ x, y }: Point): boolean =>
      Math.abs(x - wound.x) < size && Math.abs(y - wound.y) < size / 2;
    if (!kept.some(overlaps)) kept.push(wound);
  }
  return kept;
}

/** An even sample of a list. */
function thin<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from(
    { length: most },
    (_, index) => items[Math.floor((index * items.length) / most)],
  );
}

function heading(path: readonly Point[]): number {
  return path[path.length - 1].x - path[0].x;
}

function walker(view: BoardView, { piece, path }: March, t: number): Walker {
  const last = path.length - 1;
  const at = (steps: number): Point => {
    const step = Math.min(last - 1, Math.floor(steps));
    return between(path[step], path[step + 1], steps - step);
  };
  // The mean of a point ahead and a point behind rounds the path's corners.
  const steps = last * (t + ease.inOut(t)) * 0.5;
  const lookAround = Math.min(0.5, steps, last - steps);
  const { x, y } = between(at(steps - lookAround), at(steps + lookAround), 0.5);
  const bob = 0.045 * Math.abs(Math.sin(steps * Math.PI * 2));
  return {
    ...piece,
    path,
    x,
    y: y - bob,
    facing: Math.sign(heading(path)) || view.facing(path[0]),
  };
}
