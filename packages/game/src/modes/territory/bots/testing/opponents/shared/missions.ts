// What a squad does when nobody is fighting it: it picks the prize that is quickest to win, among
// those that it is strong enough for.

import { longestReach, type Mission, type Squad, squadsOf } from "./army.ts";
import { best, sum } from "./figures.ts";
import { attack, hold, nearest, walk } from "./orders.ts";
import { besiege, harm, isOpen, PATIENCE } from "./siege.ts";
import { tuning } from "./tuning.ts";
import type { Building, Unit, View } from "./view.ts";

/** What each kind of prize is worth to an opponent. At 0 it is left alone. */
export interface Appetite {
  readonly buildings?: number;
  readonly hq?: number;
  /** Enemies who threaten our buildings. */
  readonly intruders?: number;
  /** Lone soldiers, anywhere. */
  readonly builders?: number;
  /** How many times the defenders' worth a squad must have. */
  readonly odds?: number;
}

interface Prize {
  readonly tile: number;
  readonly value: number;
  readonly building?: Building;
}

/** How far a unit may get ahead of its squad. */
const LEAD = 2;
/** Where an idle army waits, as a share of the way to the enemy's HQ. */
const CAMP = 0.45;
/** The odds that a squad asks for when it has just declined a fight. */
const SURE_ODDS = 3;
/** A building is worth its price and this many turns of its income. */
const EARNING_TURNS = 15;

export function seek(view: View, appetite: Appetite = {}): Mission {
  const { ground } = view;
  const { odds = 1.5 } = appetite;
  const enemies = squadsOf(view, view.theirs);
  const prizes = new Set(prizesOf(view, enemies, appetite));
  return (squad, main, isOutmatched) => {
    const slowest = best(squad.units, ({ kind }) => kind.cost)?.kind ?? view.soldier;
    const steps = ground.walk(squad.tile, slowest.class);
    const reach = slowest.range + slowest.dugInRange;
    const prize = best(prizes, ({ tile, value, building }) => {
      const work =
        !building || (isOpen(view, building) && slowest.captures)
          ? 1
          : building.hp / harm(squad.units, building);
      const risk = guards(view, enemies, squad.tile, tile) / squad.worth;
      if (work > PATIENCE || risk * (isOutmatched ? SURE_ODDS : odds) > 1) return -Infinity;
      const far = Math.min(steps[tile], 3 * ground.distance(tile, squad.tile));
      return (
        value /
        (Math.max(0, far - reach) / slowest.movement + work + 3) /
        (1 + tuning.wariness * risk)
      );
    });
    const idle = { ...squad, units: besiege(view, squad.units) };
    if (!prize && isOutmatched && squad === main) return hold(view, idle.units);
    if (!prize) {
      const threat = best(prizes, ({ building, value }) =>
        building || value < squad.worth / 2 ? -Infinity : value,
      );
      march(view, idle, squad === main ? (threat?.tile ?? waypoint(view, CAMP)) : main.tile);
      return;
    }
    if (prize.tile !== view.enemyHome) prizes.delete(prize);
    const isClose = ({ tile, kind }: Unit): boolean =>
      prize.building !== undefined &&
      ground.distance(tile, prize.tile) <= kind.range + kind.dugInRange + 2 * kind.movement;
    attack(view, idle.units.filter(isClose), prize.tile);
    march(view, { ...squad, units: idle.units.filter((unit) => !isClose(unit)) }, prize.tile);
  };
}

function prizesOf(view: View, enemies: readonly Squad[], appetite: Appetite): Prize[] {
  const { ground, soldier } = view;
  const { buildings = 1, hq = 1, intruders = 0.3, builders = 3 } = appetite;
  const ours = view.buildings.filter(({ side }) => side === "mine");
  const theirs = view.buildings.filter(({ side }) => side === "theirs");
  const bounty = ({ type }: Building): number => Number(type.cost) + EARNING_TURNS * type.income;
  const sieges = theirs.map((building) => ({
    tile: building.tile,
    building,
    value:
      building.tile === view.enemyHome
        ? (hq * sum(theirs, bounty)) / 4
        : buildings * bounty(building),
  }));
  const hunts = enemies.map(({ tile, worth, units }) => {
    const reach = longestReach(units);
    const gap = ground.distance(nearest(view, ours, tile)?.tile ?? view.home, tile);
    const fromHome = ground.distance(tile, view.home);
    if (fromHome <= (worth < 10 * soldier.cost ? 3 : reach + 6))
      return { tile, value: intruders * (1000 + 3 * worth) };
    if (worth < 10 * soldier.cost) return { tile, value: builders * 3 * soldier.cost };
    const isInside = gap <= reach + 2 && fromHome < 1.2 * ground.distance(tile, view.enemyHome);
    return { tile, value: isInside ? intruders * worth : 0 };
  });
  return [...sieges, ...hunts].filter(({ value }) => value > 0);
}

/** The worth of the enemies who stand near the straight way between two tiles. */
function guards({ ground }: View, enemies: readonly Squad[], from: number, to: number): number {
  const [[x, y], [toX, toY]] = [ground.cell(from), ground.cell(to)];
  const [dx, dy] = [toX - x, toY - y];
  const radius = tuning.guardRadius;
  return sum(enemies, ({ tile, worth }) => {
    const [atX, atY] = ground.cell(tile);
    const along = ((atX - x) * dx + (atY - y) * dy) / Math.max(1, dx * dx + dy * dy);
    const share = Math.min(1, along);
    const gap = Math.abs(x + share * dx - atX) + Math.abs(y + share * dy - atY);
    return along > 0 && gap <= radius ? worth : 0;
  });
}

/** Walks to a tile in one body: whoever is ahead waits for the others. */
export function march(view: View, { units, tile }: Squad, to: number): void {
  const steps = view.ground.walk(to, view.soldier.class);
  const isAhead = (unit: Unit): boolean =>
    steps[unit.tile] < steps[tile] - LEAD - (unit.kind.movement < view.soldier.movement ? LEAD : 0);
  hold(view, units.filter(isAhead));
  walk(
    view,
    units.filter((unit) => !isAhead(unit)),
    "move",
    to,
  );
}

/** The tile that lies `share` of the way from our HQ to theirs. */
function waypoint({ ground, home, enemyHome, tank }: View, share: number): number {
  const [out, back] = [ground.walk(home, tank.class), ground.walk(enemyHome, tank.class)];
  const whole = out[enemyHome];
  return (
    best(
      out.keys(),
      (tile) => -Math.max(out[tile] - share * whole, back[tile] - (1 - share) * whole),
    ) ?? home
  );
}
