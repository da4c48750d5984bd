import { type Atlas, type Cell, ease, Highlights, sameCell } from "@salient/renderer";
import { opponentOf } from "@salient/runtime/kit";
import { playSound } from "@salient/shell";
import {
  addBackdrop,
  type BoardParts,
  type Look,
  type PieceSpec,
  type Scene,
} from "@salient/shell/board";
import { Color } from "pixi.js";
import { type CreatureFacts, describeCreature, describeItem, type ItemFacts } from "../describe.ts";
import type { DuelEvent, DuelTypes, DuelWorld } from "../rules/world.ts";
import { ARENA_MARGIN, paintArena } from "./art/arena.ts";
import { AURAS, CREATURES } from "./art/creatures.ts";
import { ITEM_HALO, ITEMS, SIDE_MARKS, SPARKS } from "./art/props.ts";
import { type Controls, shownOf } from "./controls.ts";
import { lookAt } from "./look.tsx";
import { SKILL_SHOWS } from "./skill-shows.ts";

type EventOfType<Type> = Extract<DuelEvent, { type: Type }>;

/** How long into a skill's show the enemy is struck. */
const STRIKE_MS = 560;

const pieceOf = (player: number): string => `creature${player}`;

export class DuelScene implements Scene<DuelTypes> {
  readonly #board: BoardParts;
  readonly #controls: Controls;
  readonly #atlas: Atlas;
  /** The cells that a skill reaches. They show even when motion is reduced. */
  readonly #struck: Highlights;

  constructor(board: BoardParts, controls: Controls) {
    const [mark0, mark1] = SIDE_MARKS;
    const frames = { ...CREATURES, ...ITEMS, ...SPARKS, halo: ITEM_HALO, mark0, mark1 };
    this.#board = board;
    this.#controls = controls;
    this.#atlas = board.stage.createAtlas(frames, 3);
    addBackdrop(board, ARENA_MARGIN, (brush) => paintArena(brush, board.layout));
    this.#struck = board.ground.addChild(new Highlights(board.stage, board.layout));
  }

  show(world: DuelWorld): void {
    const shown = shownOf(world);
    this.#controls.shown.value = shown;
    this.#struck.show([]);
    const standing = shown.creatures.flatMap((creature) => (creature?.hp ? [creature] : []));
    this.#board.pieces.sync([
      ...world.items().map((item) => this.#itemSpec(world, describeItem(world, item))),
      ...standing.map((creature) => this.#creatureSpec(world, creature)),
    ]);
  }

  async animate(event: DuelEvent, world: DuelWorld): Promise<void> {
    const { pieces } = this.#board;
    switch (event.type) {
      case "picked":
        return this.#enter(event, world);
      case "moved":
        await pieces.walk(pieceOf(event.player), [event.from, event.to], {
          stepMs: 320,
          hop: 0.55,
        });
        return this.#controls.changeShown(
          event.player,
          describeCreature(world, event.player) ?? {},
        );
      case "collected":
        return this.#collect(event, world);
      case "cast":
        return this.#cast(event, world);
      case "hit":
        this.#controls.changeShown(event.player, { hp: event.hp });
        await pieces.hurt(pieceOf(event.player), event.damage, event.hp);
        return event.hp > 0 ? undefined : pieces.die(pieceOf(event.player));
      case "appeared":
        playSound("magic");
        this.#flourish(event.at, 0xffe48a);
        return pieces.appear(this.#itemSpec(world, { ...event, type: event.item }));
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

  #creatureSpec(world: DuelWorld, { owner, type, at, hp, maxHp }: CreatureFacts): PieceSpec {
    const { layout } = this.#board;
    const enemy = describeCreature(world, opponentOf(owner));
    const lookingAt = enemy ? layout.centre(enemy.at).x : layout.width / 2;
    return {
      id: pieceOf(owner),
      cell: at,
      texture: this.#atlas.texture(world.tables.creatures[type].art),
      base: this.#atlas.texture(`mark${owner}`),
      facesLeft: lookingAt < layout.centre(at).x,
      health: { hp, max: maxHp },
    };
  }

  #itemSpec({ tables }: DuelWorld, { id, type, at }: ItemFacts): PieceSpec {
    const texture = this.#atlas.texture(tables.items[type].art);
    return { id, cell: at, texture, base: this.#atlas.texture("halo") };
  }

  #flourish(cell: Cell, colour: number): void {
    const { effects, layout, ms } = this.#board;
    void effects.ring(layout.centre(cell), { colour, scale: 1.4, duration: ms(500) });
  }

  async #enter({ player }: EventOfType<"picked">, world: DuelWorld): Promise<void> {
    const creature = describeCreature(world, player);
    if (!creature) return;
    playSound("recruit");
    this.#flourish(creature.at, 0xffffff);
    await this.#board.pieces.appear(this.#creatureSpec(world, creature));
  }

  async #collect(
    { id, item, at, gain }: EventOfType<"collected">,
    world: DuelWorld,
  ): Promise<void> {
    const { pieces, effects, layout, ms } = this.#board;
    const { x, y } = layout.centre(at);
    const text = `+${gain} ${world.tables.items[item].raises}`;
    playSound("pickup");
    void effects.floatText({ x, y: y - 30 }, text, { colour: 0x9dffb8, duration: ms(1100) });
    await pieces.pose(id, 260, (piece, t) => {
      piece.figure.y = -layout.cellSize * ease.out(t);
      piece.alpha = 1 - t * t;
    });
    pieces.remove(id);
  }

  async #cast({ player, cells }: EventOfType<"cast">, world: DuelWorld): Promise<void> {
    const board = this.#board;
    const caster = describeCreature(world, player);
    if (!caster) return;
    const { art } = world.tables.creatures[caster.type];
    const colour = new Color(AURAS[art]).toNumber();
    this.#controls.changeShown(player, { energy: caster.energy });
    this.#flourish(caster.at, colour);
    await board.pieces.pose(pieceOf(player), 340, (piece, t) => {
      const swell = Math.sin(t * Math.PI);
      piece.figure.y = -18 * swell;
      piece.scale.set(1 + 0.2 * swell);
    });
    playSound(SKILL_SHOWS[art].sound);
    this.#struck.show([{ cells, colour, fill: 0.55, rim: 0.7 }]);
    void SKILL_SHOWS[art].play({ board, sparks: this.#atlas, from: caster.at, cells });
    await board.stage.animator.wait(board.ms(STRIKE_MS));
    const enemy = describeCreature(world, opponentOf(player));
    if (!enemy || cells.some((cell) => sameCell(cell, enemy.at))) return;
    void board.effects.floatText(board.layout.centre(enemy.at), "Miss", {
      duration: board.ms(900),
    });
    await board.stage.animator.wait(board.ms(STRIKE_MS / 2));
  }
}
