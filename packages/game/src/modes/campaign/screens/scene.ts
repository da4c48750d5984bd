import type { Cell } from "@salient/ecs-core";
import type { Atlas, Point } from "@salient/renderer";
import { THOUSANDTHS } from "@salient/runtime/kit";
import { playSound, type Sound } from "@salient/shell";
import { addBackdrop, type BoardParts, type Look, type Scene } from "@salient/shell/board";
import { Container } from "pixi.js";
import {
  type CampaignEvent,
  type CampaignTypes,
  type CampaignWorld,
  COMPUTER,
  PLAYER,
} from "../rules/world.ts";
import type { FigureLook, LandscapeLook } from "../schema.ts";
import { BASES, baseName, FIGURES, lookOf, MISSILES } from "./art/figures.ts";
import { LAND_MARGIN, landscapeOf, paintLandscape } from "./art/landscapes.ts";
import { type Controls, type LevelWon, shownOf } from "./controls.ts";
import { lookAt } from "./look.tsx";
import { rounded } from "./words.ts";

const BOWSTRING: Sound = [0.45, 0.05, 330, 0, 0.02, 0.14, 1, 2, -9, 0, 0, 0, 0, 0.6];
const GOLD = 0xffd75e;

/** A breath before the computer's answer, so that the two turns read apart. */
const ANSWER_MS = 180;

export class CampaignScene implements Scene<CampaignTypes> {
  readonly #board: BoardParts;
  readonly #controls: Controls;
  readonly #figures: Atlas;
  readonly #missiles: Atlas<FigureLook>;
  readonly #lands = new Map<LandscapeLook, Container>();

  constructor(board: BoardParts, controls: Controls) {
    this.#board = board;
    this.#controls = controls;
    this.#figures = board.stage.createAtlas<string>({ ...FIGURES, ...BASES }, 4);
    this.#missiles = board.stage.createAtlas(MISSILES, 3);
  }

  show(world: CampaignWorld): void {
    const shown = shownOf(world);
    this.#controls.shown.value = shown;
    this.#showLand(landscapeOf(world.levels[shown.level - 1], shown.level));
    this.#board.pieces.sync(
      shown.characters.map(({ id, at, owner, rank, health, class: kind }) => ({
        id,
        cell: at,
        texture: this.#figures.texture(lookOf(world.tables.classes[kind])),
        base: this.#figures.texture(baseName(owner, rank)),
        facesLeft: owner !== PLAYER,
        health: { hp: health, max: world.tables.rules.maxHealth },
      })),
    );
  }

  async animate(event: CampaignEvent, world: CampaignWorld): Promise<void> {
    const { pieces, stage, ms } = this.#board;
    const isAnswer = this.#controls.shown.peek().toMove === COMPUTER && event.type !== "fell";
    if (isAnswer) await stage.animator.wait(ms(ANSWER_MS));
    switch (event.type) {
      case "moved":
        return pieces.walk(event.id, [event.from, event.to], { stepMs: 340, hop: 0.4 });
      case "attacked":
        await this.#strike(
          event.id,
          lookOf(world.tables.classes[event.class]),
          event.from,
          event.at,
        );
        return pieces.hurt(
          event.target,
          rounded(event.damage / THOUSANDTHS),
          event.healthLeft / THOUSANDTHS,
        );
      case "fell":
        return pieces.die(event.id);
      case "level-won":
        return this.#celebrate(event);
    }
  }

  look(cell: Cell | null): Look {
    return lookAt(this.#controls, cell);
  }

  activate(cell: Cell): void {
    this.#controls.click(cell);
  }

  cancel(): boolean {
    return this.#controls.deselect();
  }

  /** Each landscape is painted when it is first needed. */
  #showLand(look: LandscapeLook): void {
    if (!this.#lands.has(look)) {
      const ground = this.#board.ground.addChild(new Container());
      addBackdrop({ ...this.#board, ground }, LAND_MARGIN, (brush) =>
        paintLandscape(brush, this.#board.layout, look),
      );
      this.#lands.set(look, ground);
    }
    for (const [each, land] of this.#lands) land.visible = each === look;
  }

  async #strike(id: number, look: FigureLook, from: Cell, at: Cell): Promise<void> {
    const { pieces, effects, layout, ms } = this.#board;
    const cells = Math.max(Math.abs(at[0] - from[0]), Math.abs(at[1] - from[1]));
    const isBrawler = look === "knight" || look === "skeleton";
    await pieces.lunge(id, at);
    if (isBrawler && cells === 1) return;
    const chest = (cell: Cell): Point => layout.centre([cell[0], cell[1] - 0.2]);
    const isArrow = isBrawler || look === "archer";
    playSound(isArrow ? BOWSTRING : "magic");
    await effects.projectile(chest(from), chest(at), {
      texture: this.#missiles.texture(look),
      arc: isArrow ? 0.15 : 0.04,
      duration: ms(140 + 70 * cells),
    });
  }

  async #celebrate(event: LevelWon): Promise<void> {
    const { pieces, effects, layout, ms } = this.#board;
    const { shown, report, selectedId, session } = this.#controls;
    playSound("capture");
    const cheers = shown.peek().characters.flatMap(({ id, at, owner }) => {
      if (owner !== PLAYER) return [];
      void effects.ring(layout.centre(at), { colour: GOLD, scale: 1.4, duration: ms(700) });
      void effects.floatText(layout.centre([at[0], at[1] - 0.7]), "LEVEL UP", {
        colour: GOLD,
        scale: 0.8,
        duration: ms(900),
      });
      return pieces.pose(id, 900, ({ figure }, t) => {
        figure.y = -Math.abs(Math.sin(2 * Math.PI * t)) * layout.cellSize * 0.25;
      });
    });
    await Promise.all(cheers);
    selectedId.value = null;
    if (session.view.peek().viewer === PLAYER) report.value = event;
  }
}
