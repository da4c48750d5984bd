import { allTiles, type Cell, cellOf, idOf, pathTo, tileOf } from "@salient/ecs-core";
import { type Atlas, sameCell } from "@salient/renderer";
import { playSound, type Sound } from "@salient/shell";
import { addBackdrop, type BoardParts, type Look, type Scene } from "@salient/shell/board";
import { rangeOf } from "../rules/orders.ts";
import { type HexEvent, type HexTypes, type HexWorld, isWall } from "../rules/world.ts";
import { FIELD_MARGIN, paintField, wallFrame } from "./art/field.ts";
import { BASES, WARRIORS } from "./art/warriors.ts";
import { type Controls, shownOf } from "./controls.ts";
import { lookAt } from "./look.tsx";
import { unitOn } from "./plan.ts";

const CLASH: Sound = [0.4, 0.1, 1150, 0, 0.01, 0.2, 2, 2.5, -2, 0, 0, 0, 0, 0.4, 40];
const STEP_MS = 105;

export class HexScene implements Scene<HexTypes> {
  readonly #board: BoardParts;
  readonly #controls: Controls;
  readonly #atlas: Atlas;
  #earlyWalk = Promise.resolve();

  constructor(board: BoardParts, controls: Controls) {
    const { world } = controls.session.view.peek();
    this.#board = board;
    this.#controls = controls;
    const frames = WARRIORS.flatMap((frame, side) => [
      [`warrior${side}`, frame],
      [`base${side}`, BASES[side]],
    ]);
    this.#atlas = board.stage.createAtlas(Object.fromEntries(frames), 4);
    addBackdrop(board, FIELD_MARGIN, (brush) =>
      paintField(brush, board.layout, (cell) => isWall(world, tileOf(world.grid, cell))),
    );
    this.#raiseWalls(world);
    const stop = controls.draft.subscribe(() => this.#followPlan());
    board.stage.lifetime.addEventListener("abort", stop);
  }

  show(world: HexWorld): void {
    const { draft, shown } = this.#controls;
    if (draft.peek()?.turnsPlayed !== world.turnsPlayed) draft.value = null;
    const plan = draft.peek();
    shown.value = shownOf(world);
    this.#board.pieces.sync(
      shown.peek().units.map(({ id, owner, at, hp, maxHp }) => ({
        id,
        cell: plan?.to && sameCell(at, plan.from) ? plan.to : at,
        texture: this.#atlas.texture(`warrior${owner}`),
        base: this.#atlas.texture(`base${owner}`),
        facesLeft: owner === 1,
        health: { hp, max: maxHp },
      })),
    );
  }

  async animate(event: HexEvent): Promise<void> {
    const { pieces } = this.#board;
    const { draft, shown } = this.#controls;
    await this.#earlyWalk;
    switch (event.type) {
      case "moved": {
        const hasWalked = sameCell(draft.peek()?.to ?? null, event.path[event.path.length - 1]);
        if (!hasWalked) await pieces.walk(event.unit, event.path, { stepMs: STEP_MS });
        break;
      }
      case "attacked": {
        await pieces.lunge(event.unit, event.at);
        playSound(CLASH);
        const { units, toMove } = shown.peek();
        const hurt = units.map((unit) =>
          unit.id === event.target ? { ...unit, hp: event.hp } : unit,
        );
        shown.value = { units: hurt, toMove };
        await pieces.hurt(event.target, event.damage, event.hp);
        break;
      }
      case "died":
        await pieces.die(event.unit);
    }
  }

  look(cell: Cell | null): Look {
    return lookAt(this.#controls, cell);
  }

  activate(cell: Cell): void {
    this.#controls.click(cell);
  }

  cancel(): boolean {
    return this.#controls.back();
  }

  #raiseWalls(world: HexWorld): void {
    const { stage, layout, pieces } = this.#board;
    const facets = [0, 1, 2].map((facet) => [facet, wallFrame(layout, facet)]);
    const atlas = stage.createAtlas(Object.fromEntries(facets), 3);
    for (const tile of allTiles(world.grid).filter((tile) => isWall(world, tile))) {
      const at = layout.centre(cellOf(world.grid, tile));
      pieces.addChild(atlas.sprite(String(tile % facets.length), at)).zIndex = at.y;
    }
  }

  /** The unit walks as soon as its cell is chosen, and comes back if that is taken back. */
  #followPlan(): void {
    const { world, canOrder } = this.#controls.session.view.peek();
    if (!canOrder) return;
    const { pieces, stage } = this.#board;
    stage.animator.finishAll();
    this.show(world);
    const plan = this.#controls.plan.peek();
    if (!plan?.to) return;
    const unit = unitOn(world, plan.from);
    const tiles = pathTo(rangeOf(world, unit), tileOf(world.grid, plan.to));
    const path = tiles.map((tile) => cellOf(world.grid, tile));
    this.#earlyWalk = pieces.walk(idOf(world, unit), path, { stepMs: STEP_MS });
  }
}
