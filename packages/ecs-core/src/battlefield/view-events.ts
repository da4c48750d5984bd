import type { Tile } from "../grid/grid.ts";
import { NOBODY } from "../players.ts";
import { entityById } from "../world/entities.ts";
import { NO_ENTITY } from "../world/world.ts";
import type { Battlefield } from "./battlefield.ts";
import type { BattleEvent } from "./events.ts";
import { areAllies, teamOf } from "./teams.ts";
import { hasFog } from "./view.ts";
import { sees, sightMap, updateVision } from "./vision.ts";

/** Buildings, air strikes and who is in the match are known to all. */
const PUBLIC = new Set([
  "built",
  "completed",
  "air-strike",
  "building-hit",
  "building-lost",
  "captured",
  "eliminated",
  "barrage",
]);

/** Stands for the id of an enemy unit. */
const ANONYMOUS = 0;

/**
 * The twin of `conceal`: the events of the turn just played that the viewer witnessed. `world` is
 * the whole world, after that turn. An event of a kind that it does not know goes to its `owner`'s team.
 */
export function concealEvents(
  world: Battlefield,
  events: readonly BattleEvent[],
  viewer: number,
): BattleEvent[] {
  const isKnown = (player: number): boolean =>
    viewer !== NOBODY && areAllies(world, viewer, player);
  if (!hasFog(world)) {
    return events.filter(
      ({ type, owner }) => type !== "sighted" && (type !== "build-failed" || isKnown(owner)),
    );
  }
  if (viewer === NOBODY) return events.filter(({ type }) => PUBLIC.has(type));

  updateVision(world);
  const inSight = sightMap(world, viewer);
  const sighted = events.find(
    (event) => event.type === "sighted" && event.owner === teamOf(world, viewer),
  );
  const units = new Set(sighted?.type === "sighted" ? sighted.units : []);
  const tiles = new Set<Tile>(sighted?.type === "sighted" ? sighted.tiles : []);
  const isSeenNow = (id: number): boolean => {
    const unit = entityById(world, id);
    return unit !== NO_ENTITY && sees(world, viewer, unit);
  };
  // One that is still alive but now out of sight is not in the view, so its story is left out too.
  const hasDiedInSight = (id: number): boolean =>
    units.has(id) && entityById(world, id) === NO_ENTITY;

  return events.flatMap((event): BattleEvent[] => {
    if (event.type === "sighted") return [];
    if (PUBLIC.has(event.type) || isKnown(event.owner)) return [event];
    switch (event.type) {
      case "moved": {
        if (!isSeenNow(event.unit) && !hasDiedInSight(event.unit)) return [];
        const { hidesIn } = world.traits.units[event.unitType];
        const isUnseen = (tile: Tile): boolean =>
          !inSight[tile] || hidesIn.includes(world.components.Terrain.kind[tile]);
        const path = event.path.slice(event.path.slice(0, -1).findLastIndex(isUnseen) + 1);
        return path.length > 1 ? [{ ...event, path, unit: ANONYMOUS }] : [];
      }
      case "died":
        return hasDiedInSight(event.unit) ? [{ ...event, unit: ANONYMOUS }] : [];
      case "recruited":
        return isSeenNow(event.unit) ? [{ ...event, unit: ANONYMOUS }] : [];
      case "fired": {
        const targets = event.targets.filter((tile) => tiles.has(tile));
        // The size of a share would tell how many other targets there were.
        const { from, owner, unitType, count } = event;
        const isSeen = tiles.has(from) && targets.length > 0;
        return isSeen ? [{ type: "fired", from, owner, unitType, count, targets, share: 0 }] : [];
      }
      case "besieged":
        return tiles.has(event.from) ? [event] : [];
      case "stack-hit":
        return tiles.has(event.at) ? [event] : [];
      default:
        return [];
    }
  });
}
