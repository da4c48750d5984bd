import {
  type BattleEvent,
  type Battlefield,
  idOf,
  resolveTurn,
  restoreSnapshot,
  type Snapshot,
  takeOrder,
  takeSnapshot,
  timeSystems,
} from "@salient/ecs-core";
import { mergePatch } from "@salient/runtime/kit";
import { type MassBattlePlan, massBattle } from "../../mass-battle.ts";
import { territoryMode } from "../../mode.ts";
import type { TerritoryTables } from "../../schema/tables.ts";
import figures from "./figures.json" with { type: "json" };

export type BattleChoice = Pick<MassBattlePlan, "units" | "layout">;

export const MOST_UNITS = Math.max(...figures.maps.map(({ upToUnits }) => upToUnits));

/** A huge battle with marching and deaths, which starts again before it thins out. */
export class EndlessBattle {
  readonly tables: TerritoryTables;
  readonly world: Battlefield;
  /** The mode, and the milliseconds that each of its systems has taken so far. */
  readonly timed = timeSystems(territoryMode, () => performance.now());
  readonly #opening: Snapshot;
  readonly #unitsAtFirst: number;

  constructor({ units, layout }: BattleChoice) {
    const { seed } = figures;
    const { side } = figures.maps.find(({ upToUnits }) => units <= upToUnits) ?? figures.maps[0];
    const tables = territoryMode.schemas.tables.parse(
      mergePatch(territoryMode.defaultTables, figures.mod),
    );
    for (const unit of Object.values(tables.units)) unit.hp *= figures.toughness;
    const setup = massBattle(tables, { side, units, layout, seed });
    this.tables = tables;
    this.world = territoryMode.createWorld({ tables, setup, seed });
    this.#orderAdvance();
    this.#unitsAtFirst = this.world.index.unitCount;
    this.#opening = takeSnapshot(this.world);
  }

  /** Starts again if it is time to, and says whether it did. */
  renew(): boolean {
    const { world } = this;
    const isThin = world.index.unitCount < this.#unitsAtFirst * figures.restartBelow;
    if (!world.outcome && !isThin) return false;
    restoreSnapshot(world, this.#opening);
    return true;
  }

  /** With the account that a match's screen asks for. */
  playTurn(): readonly BattleEvent[] {
    const options = { events: true, brief: true };
    return resolveTurn(this.timed.mode, this.world, { orders: [] }, options).events;
  }

  #orderAdvance(): void {
    const { world } = this;
    const { width, height } = world.grid;
    const units = world.units().map((unit) => idOf(world, unit));
    takeOrder(world, 0, { order: "advance", units, to: [width - 1, height >> 1] });
    takeOrder(world, 1, { order: "advance", units, to: [0, height >> 1] });
  }
}
