import type { EventOf, ModeTypes } from "@salient/ecs-core";
import type { Cell, Effects, Highlight, Layout, Stage } from "@salient/renderer";
import type { Container } from "pixi.js";
import type { ComponentChildren } from "preact";
import type { Pieces } from "./pieces.ts";

/** What a game draws on. The layers are listed from the lowest, and highlights lie on the ground. */
export interface BoardParts {
  readonly stage: Stage;
  readonly layout: Layout;
  readonly ground: Container;
  readonly pieces: Pieces;
  readonly effects: Effects;
  /** Scales a duration to the speed at which the turn is being played. */
  ms(duration: number): number;
}

/** What the board shows for the cell that the player points at. */
export interface Look {
  readonly highlights?: readonly Highlight[];
  /** The pointer's shape, which says what a click would do. */
  readonly pointer?: "default" | "pointer" | "crosshair" | "not-allowed";
  /** Shown above the cell. */
  readonly card?: ComponentChildren;
  /** What a screen reader says of the cell under the keyboard's cursor. */
  readonly label?: string;
}

/** A game's part of a tactics board. */
export interface Scene<Types extends ModeTypes> {
  /** Draws the position at once. It is also called after each turn's animations. */
  show(world: Types["world"]): void;
  /** Plays one event, given the world after the whole turn. The next event waits for it. */
  animate(event: EventOf<Types>, world: Types["world"]): Promise<unknown>;
  /** Asked again whenever the session's view, or a signal that it reads, changes. */
  look(cell: Cell | null): Look;
  /** A click, a tap, Enter or Space. It is only called while the viewer may give orders. */
  activate(cell: Cell): void;
  /** Escape or a right click. Returns whether there was anything to take back. */
  cancel?(): boolean;
}
