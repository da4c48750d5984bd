import { type Cell, entityById, NO_ENTITY } from "@salient/ecs-core";
import { type Atlas, sameCell } from "@salient/renderer";
import { addBackdrop, type BoardParts, type Look, type Scene } from "@salient/shell/board";
import { type PawnView, pawnsView } from "../describe.ts";
import type { FirefightEvent, FirefightTypes, FirefightWorld } from "../rules/world.ts";
import { MARKS } from "./art/marks.ts";
import { gunOf, pawnFrames } from "./art/soldiers.ts";
import { paintYard, YARD_MARGIN } from "./art/yard.ts";
import type { Controls } from "./controls.ts";
import { bearing } from "./geometry.ts";
import { lookAt } from "./look.tsx";
import { PlanLayer, type Sketch } from "./plan-layer.ts";
import { RoundAnimation } from "./round-animation.ts";
import { ShotLayer } from "./shot-layer.ts";

/** The last round's shots stay on the ground, faint enough to plan over. */
const LAST_SHOTS_ALPHA = 0.6;

export class FirefightScene implements Scene<FirefightTypes> {
  readonly #board: BoardParts;
  readonly #controls: Controls;
  readonly #atlas: Atlas;
  readonly #shots: ShotLayer;
  readonly #plans: PlanLayer;
  readonly #round: RoundAnimation;
  #heard: FirefightEvent[] = [];
  /** The tile that was just chosen. It shows that order, not the next pawn's, until the pointer leaves. */
  #chosen: Cell | null = null;

  constructor(board: BoardParts, controls: Controls) {
    const { world } = controls.session.view.peek();
    addBackdrop(board, YARD_MARGIN, (brush) => paintYard(brush, board.layout, world));
    const marks = board.stage.createAtlas(MARKS, 3);
    this.#board = board;
    this.#controls = controls;
    this.#atlas = board.stage.createAtlas(
      pawnFrames(world.players, world.tables.rules.pawnWidth),
      3,
    );
    this.#shots = new ShotLayer(board, marks);
    this.#plans = new PlanLayer(board, marks);
    this.#round = new RoundAnimation(board, this.#shots);
  }

  show(world: FirefightWorld): void {
    const { pieces, layout } = this.#board;
    const middle: Cell = [(world.grid.width - 1) / 2, (world.grid.height - 1) / 2];
    const pawns = pawnsView(world, this.#controls.session.view.peek().viewer ?? undefined);
    const specs = pawns.map(({ id, at, team, weapon, health, maxHealth }) => ({
      id,
      cell: at,
      texture: this.#atlas.texture(`${gunOf(weapon)}-${team}`),
      base: this.#atlas.texture(`base-${team}`),
      health: maxHealth > 1 ? { hp: health, max: maxHealth } : undefined,
    }));
    this.#heard = [];
    pieces.sync(specs);
    for (const [index, { id, at, plan }] of pawns.entries()) {
      const goal = plan && (plan.order === "fire" ? plan.at : plan.path[1]);
      const atRest = this.#round.facings.get(id) ?? bearing(layout, at, middle);
      pieces.put(specs[index]).figure.rotation = goal ? bearing(layout, at, goal) : atRest;
    }
  }

  /** All of a round happens at once, so its events are gathered and then played together. */
  async animate(event: FirefightEvent, world: FirefightWorld): Promise<void> {
    this.#heard.push(event);
    if (event.type === "round-over") await this.#round.play(world, this.#heard.splice(0));
  }

  /** The plans depend on the pointer and the session just as the look does, so they are drawn here. */
  look(cell: Cell | null): Look {
    const { session, pawns } = this.#controls;
    const { world, isAnimating } = session.view.value;
    if (!sameCell(cell, this.#chosen)) this.#chosen = null;
    const preview = cell && !this.#chosen ? this.#previewAt(cell) : null;
    this.#plans.draw(world, isAnimating ? [] : pawns.value.flatMap(sketchOf), preview);
    if (!isAnimating) this.#drawLastShots(world);
    return lookAt(this.#controls, cell);
  }

  activate(cell: Cell): void {
    this.#chosen = cell;
    this.#controls.click(cell);
  }

  cancel(): boolean {
    return this.#controls.cancel();
  }

  #previewAt(cell: Cell): Sketch | null {
    const intent = this.#controls.intentAt(cell);
    if (intent.kind !== "move" && intent.kind !== "fire") return null;
    return { pawn: intent.pawn, action: intent.kind, point: cell };
  }

  #drawLastShots(world: FirefightWorld): void {
    const shots = this.#controls.showsLastShots.value ? world.state.shots : [];
    this.#shots.draw(shots, LAST_SHOTS_ALPHA);
    for (const { hit, tiles } of shots) {
      const isFatal = hit !== null && entityById(world, hit) === NO_ENTITY;
      if (isFatal) this.#shots.markFallen(tiles[tiles.length - 1], LAST_SHOTS_ALPHA);
    }
  }
}

function sketchOf(pawn: PawnView): Sketch[] {
  const { plan } = pawn;
  if (!plan) return [];
  return [{ pawn, action: plan.order, point: plan.order === "move" ? plan.to : plan.at }];
}
