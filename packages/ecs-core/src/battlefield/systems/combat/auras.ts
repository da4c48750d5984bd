// Auras do not add up: of those that cover a unit, the greatest figure counts.
import { cellOf } from "../../../grid/grid.ts";
import { perWorld } from "../../../world/per-world.ts";
import { FIRST_PIECE } from "../../../world/world.ts";
import type { Battlefield } from "../../battlefield.ts";
import { isUnit } from "../../piece-index.ts";
import { Rings, sumOverPoints } from "../../ring-sums.ts";
import { isSite } from "../../tiles.ts";
import { type Aura, times } from "../../traits.ts";
import type { Squads } from "./squads.ts";

/** A type of unit or building that has an aura, and the figure of it that is wanted. */
interface Source {
  readonly aura: Aura;
  readonly figure: number;
  readonly unitType: number;
  readonly buildingType: number;
}

const NONE = -1;

const workOf = perWorld(({ traits }: Battlefield) => {
  const carriers = [
    ...traits.units.map(({ aura }, type) => ({ aura, unitType: type, buildingType: NONE })),
    ...traits.buildings.map(({ aura }, type) => ({ aura, unitType: NONE, buildingType: type })),
  ];
  const sourcesOf = (figureOf: (aura: Aura) => number | null): Source[] =>
    carriers.flatMap(({ aura, ...types }) => {
      const figure = aura && figureOf(aura);
      return aura && figure !== null ? [{ aura, figure, ...types }] : [];
    });
  return {
    boosts: sourcesOf(({ damage }) => damage),
    cures: sourcesOf(({ heal }) => heal || null),
    carriers: new Rings(),
    points: new Rings(),
    figures: new Int32Array(0),
  };
});

export function boostDamage(world: Battlefield, squads: Squads): void {
  const boosts = greatestFigures(world, squads, workOf(world).boosts);
  for (let squad = 0; boosts && squad < squads.count; squad++) {
    if (boosts[squad] !== NONE) squads.damage[squad] = times(squads.damage[squad], boosts[squad]);
  }
}

/** Follows the combat for which the squads were formed, so the dead neither heal nor are healed. */
export function heal(world: Battlefield, squads: Squads): void {
  const cures = greatestFigures(world, squads, workOf(world).cures);
  const { hp, max } = world.components.Health;
  for (let unit = FIRST_PIECE; cures && unit < world.registry.size; unit++) {
    if (hp[unit] >= max[unit] || !isUnit(world, unit)) continue;
    hp[unit] = Math.min(max[unit], hp[unit] + Math.max(0, cures[squads.squadOf[unit]]));
  }
}

/** By squad, with `NONE` where no aura covers it; `null` if the rules have no such aura. */
function greatestFigures(
  world: Battlefield,
  squads: Squads,
  sources: readonly Source[],
): Int32Array | null {
  if (sources.length === 0) return null;
  const work = workOf(world);
  if (work.figures.length < squads.count) work.figures = new Int32Array(2 * squads.count);
  const { carriers, points, figures } = work;
  const { x, y, start } = squads.positions;
  figures.fill(NONE, 0, squads.count);
  for (let player = 0; player < world.players; player++) {
    points.count = 0;
    for (let at = start[player]; at < start[player + 1]; at++)
      points.add(at, x[at], y[at], 0, 0, 0);
    for (const source of sources) {
      listCarriers(world, squads, player, source, carriers);
      if (carriers.count === 0) continue;
      sumOverPoints(world, carriers, points);
      for (
        let squad = squads.first[start[player]];
        squad < squads.first[start[player + 1]];
        squad++
      ) {
        const isNear = points.total[squads.position[squad] - start[player]] > 0;
        if (isNear && covers(world, source, squads.type[squad])) {
          figures[squad] = Math.max(figures[squad], source.figure);
        }
      }
    }
  }
  return figures;
}

function covers({ traits }: Battlefield, { aura, unitType }: Source, type: number): boolean {
  return type !== unitType && (aura.class === null || aura.class === traits.units[type].class);
}

function listCarriers(
  world: Battlefield,
  squads: Squads,
  player: number,
  source: Source,
  carriers: Rings,
): void {
  const { radius } = source.aura;
  carriers.count = 0;
  if (source.unitType !== NONE) {
    const { x, y, start } = squads.positions;
    for (
      let squad = squads.first[start[player]];
      squad < squads.first[start[player + 1]];
      squad++
    ) {
      if (squads.type[squad] !== source.unitType || squads.size[squad] === 0) continue;
      carriers.add(squad, x[squads.position[squad]], y[squads.position[squad]], 0, radius, 1);
    }
    return;
  }
  const { Building, Owner, Position } = world.components;
  for (const building of world.buildings()) {
    const isOwn =
      Building.type[building] === source.buildingType && Owner.player[building] === player;
    if (!isOwn || isSite(world, building)) continue;
    const [x, y] = cellOf(world.grid, Position.tile[building]);
    carriers.add(building, x, y, 0, radius, 1);
  }
}
