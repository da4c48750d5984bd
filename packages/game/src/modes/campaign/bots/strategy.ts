import { cellOf, type Entity, idOf, type Tile } from "@salient/ecs-core";
import { bestOf, opponentOf, type Strategy } from "@salient/runtime/kit";
import { movesOf, targetsOf } from "../rules/actions.ts";
import { type CampaignTypes, type CampaignWorld, PLAYER, sideOf } from "../rules/world.ts";
import type { CampaignOrder } from "../schema.ts";
import { blowOf, menaceOf, movesToReach, worthOf } from "./appraisal.ts";
import { WEIGHTS } from "./profile.ts";

export interface Style {
  /** How many of a position's attacks, and how many of its moves, are tried. */
  readonly attacks: number;
  readonly moves: number;
  /** How much the blows that the enemy could strike next count, from 0 to 1. */
  readonly caution: number;
}

interface Rated {
  readonly order: CampaignOrder;
  readonly rating: number;
}

/** More than any side is worth, and less than the whole campaign. */
const LEVEL_WON = 1e7;

export function strategyFor(
  start: CampaignWorld,
  { attacks, moves, caution }: Style,
): Strategy<CampaignTypes> {
  const { level } = start.state;
  const veterans = sideOf(start, PLAYER).map((each) => idOf(start, each));
  return {
    // The next level's recruits are a throw of the dice, so the search stops at this one's end.
    candidates: (world, side) =>
      world.state.level > level
        ? []
        : [
            ...best(ratedAttacks(world, side), attacks),
            ...best(ratedMoves(world, side, caution), moves),
          ],
    evaluate(world, side) {
      if (world.state.level === level) return standing(world, side, caution);
      const survivors = sideOf(world, PLAYER).filter((each) =>
        veterans.includes(idOf(world, each)),
      );
      return (side === PLAYER ? 1 : -1) * (LEVEL_WON + totalWorth(world, survivors));
    },
  };
}

function best(rated: readonly Rated[], count: number): CampaignOrder[] {
  return bestOf(rated, count, ({ rating }) => rating).map(({ order }) => order);
}

function totalWorth(world: CampaignWorld, characters: readonly Entity[]): number {
  return characters.reduce((sum, character) => sum + worthOf(world, character), 0);
}

function standing(world: CampaignWorld, side: number, caution: number): number {
  const { tile } = world.components.Position;
  const [own, enemies] = [sideOf(world, side), sideOf(world, opponentOf(side))];
  const [ownWeight, enemyWeight] =
    world.state.toMove === side ? [1, WEIGHTS.waitingWeight] : [WEIGHTS.waitingWeight, 1];
  let promise = 0;
  let danger = 0;
  for (const character of own) {
    promise = Math.max(promise, promiseOn(world, character, tile[character], enemies));
    danger = Math.max(danger, dangerOn(world, character, tile[character], enemies));
  }
  const lead = totalWorth(world, own) - totalWorth(world, enemies);
  return lead + WEIGHTS.threatWeight * (ownWeight * promise - caution * enemyWeight * danger);
}

/** The best blow that the character could work towards from this tile. */
function promiseOn(
  world: CampaignWorld,
  character: Entity,
  at: Tile,
  enemies: readonly Entity[],
): number {
  const { tile } = world.components.Position;
  let most = 0;
  for (const enemy of enemies) {
    const moves = movesToReach(world, character, at, tile[enemy]);
    most = Math.max(most, menaceOf(blowOf(world, character, enemy), moves));
  }
  return most;
}

/** The worst blow that awaits the character on this tile. */
function dangerOn(
  world: CampaignWorld,
  character: Entity,
  at: Tile,
  enemies: readonly Entity[],
): number {
  const { tile } = world.components.Position;
  let most = 0;
  for (const enemy of enemies) {
    const moves = movesToReach(world, enemy, tile[enemy], at);
    most = Math.max(most, menaceOf(blowOf(world, enemy, character), moves));
  }
  return most;
}

function ratedAttacks(world: CampaignWorld, side: number): Rated[] {
  const { grid } = world;
  const { tile } = world.components.Position;
  return sideOf(world, side).flatMap((attacker) =>
    targetsOf(world, attacker).map((target) => ({
      order: {
        order: "attack",
        from: cellOf(grid, tile[attacker]),
        at: cellOf(grid, tile[target]),
      },
      rating: blowOf(world, attacker, target),
    })),
  );
}

function ratedMoves(world: CampaignWorld, side: number, caution: number): Rated[] {
  const enemies = sideOf(world, opponentOf(side));
  return sideOf(world, side).flatMap((character) => {
    const appeal = (at: Tile): number =>
      promiseOn(world, character, at, enemies) - caution * dangerOn(world, character, at, enemies);
    const start = world.components.Position.tile[character];
    const [from, now] = [cellOf(world.grid, start), appeal(start)];
    return movesOf(world, character).map((to) => ({
      order: { order: "move", from, to: cellOf(world.grid, to) },
      rating: appeal(to) - now,
    }));
  });
}
