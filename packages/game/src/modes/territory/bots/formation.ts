// Where fire is spread by tiles, every tile in the enemy's reach loses the same hit points, however
// many stand on it. So the dear units of a squad crowd onto as few tiles as they can.
import {
  canEnter,
  capacityAt,
  defenceAt,
  neighbours,
  rangeBonusAt,
  type Tile,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";
import type { Stack } from "./forces.ts";
import { best, gap, type Point } from "./maths.ts";
import type { OrderWriter } from "./order-writer.ts";
import { placeAt, placeOf } from "./routes.ts";
import { invitesStrike } from "./strikes.ts";
import { gapToNearest, type Survey } from "./survey.ts";
import { WEIGHTS } from "./weights.ts";

export class Formation {
  readonly #survey: Survey;
  readonly #foes: readonly Point[];
  /** How many units will end the turn on each tile. */
  readonly #crowds = new Map<Tile, number>();

  constructor(survey: Survey, foes: readonly Point[]) {
    this.#survey = survey;
    this.#foes = foes;
  }

  /** Sends the stack to good ground that is as far from the enemy as `aim`, and to company. */
  place(writer: OrderWriter, stack: Stack, aim: Point): void {
    const { world, player } = this.#survey;
    const wanted = gapToNearest(this.#foes, aim);
    const steps = this.#stepsOf(stack);
    const roomAt = (tile: Tile): number =>
      capacityAt(world, tile, player) - (this.#crowds.get(tile) ?? 0);
    for (let units = stack.units; units.length > 0; ) {
      const tile = best(steps, (tile) => {
        const garrison = capacityAt(world, tile, player) * stack.kind.price;
        if (roomAt(tile) <= 0 || invitesStrike(this.#survey, tile, garrison)) return -Infinity;
        const place = placeOf(world, tile);
        const bonus = rangeBonusAt(world, tile, player);
        const off = gapToNearest(this.#foes, place) - wanted;
        const isCompany = this.#crowds.has(tile);
        const cover = (defenceAt(world, tile, player, 0) / THOUSANDTHS) * WEIGHTS.coverWorth;
        const strays = (gap(place, aim) + Number(tile !== stack.tile)) * WEIGHTS.strayCost;
        return (
          Number(isCompany) * WEIGHTS.companyWorth +
          cover +
          bonus / 2 -
          strays -
          (off < 0 ? -off : Math.max(0, off - bonus))
        );
      });
      const goal = tile ?? placeAt(world, aim).tile;
      const count = tile === undefined ? units.length : Math.min(units.length, roomAt(tile));
      this.#crowds.set(goal, (this.#crowds.get(goal) ?? 0) + count);
      writer.command(units.slice(0, count), { task: "move", goal, slack: 0 });
      units = units.slice(count);
    }
  }

  /** The tiles that the stack can walk to in one turn. */
  #stepsOf({ tile: start, kind }: Stack): Tile[] {
    const { world, player } = this.#survey;
    const left = new Map([[start, kind.movement]]);
    for (const [tile, points] of left) {
      for (const next of points > 0 ? neighbours(world.grid, tile) : []) {
        const cost = kind.moveCost[world.components.Terrain.kind[next]];
        const isOpen = cost > 0 && cost <= points && canEnter(world, next, player);
        if (isOpen && points - cost > (left.get(next) ?? -1)) left.set(next, points - cost);
      }
    }
    return [...left.keys()];
  }
}
