import { Highlights } from "./highlights.ts";
import { type Cell, clamp, type Layout } from "./layout.ts";
import type { Stage } from "./stage.ts";

export interface CursorOptions {
  /** What a screen reader calls the board. */
  readonly label: string;
  readonly start?: Cell;
  move?(cell: Cell): void;
  /** Enter or Space was pressed. */
  activate?(cell: Cell, source: KeyboardEvent): void;
}

const STEPS: Readonly<Record<string, Cell | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STRIDE_WITH_SHIFT = 5;

/**
 * Puts the canvas in the tab order, and marks a cell that the arrow keys move. The mark shows
 * only while the keyboard is in use. Add it to the world, on top.
 */
export class CellCursor extends Highlights {
  readonly #stage: Stage;
  readonly #layout: Layout;
  readonly #options: CursorOptions;
  #cell: Cell;

  constructor(stage: Stage, layout: Layout, options: CursorOptions) {
    super(stage, layout);
    this.#stage = stage;
    this.#layout = layout;
    this.#options = options;
    this.#cell = options.start ?? [layout.columns >> 1, layout.rows >> 1];
    const { canvas } = stage;
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: options.label });
    const stopper = new AbortController();
    const { signal } = stopper;
    const focus = (): void => {
      if (canvas.matches(":focus-visible")) this.moveTo(this.#cell);
    };
    canvas.addEventListener("keydown", (event) => this.#press(event), { signal });
    canvas.addEventListener("focus", focus, { signal });
    canvas.addEventListener("blur", () => this.show([]), { signal });
    canvas.addEventListener("pointerdown", () => this.show([]), { signal });
    this.once("destroyed", () => stopper.abort());
  }

  get cell(): Cell {
    return this.#cell;
  }

  /** Shows the mark on a cell, and brings that into view. */
  moveTo([x, y]: Cell): void {
    const { columns, rows, cellSize } = this.#layout;
    this.#cell = [clamp(x, 0, columns - 1), clamp(y, 0, rows - 1)];
    this.show([{ cells: [this.#cell], colour: 0xffffff, fill: 0.18, rim: 1 }]);
    this.#stage.camera.reveal(this.#layout.centre(this.#cell), cellSize * 1.5);
    this.#options.move?.(this.#cell);
  }

  /** Puts the cursor on a cell of the board, without showing it or moving the view. */
  jumpTo(cell: Cell): void {
    this.#cell = cell;
    this.show([]);
  }

  #press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step && !event.altKey && !event.ctrlKey && !event.metaKey) {
      const stride = event.shiftKey ? STRIDE_WITH_SHIFT : 1;
      this.moveTo([this.#cell[0] + step[0] * stride, this.#cell[1] + step[1] * stride]);
    } else if (this.#options.activate && (event.key === "Enter" || event.key === " ")) {
      this.#options.activate(this.#cell, event);
    } else return;
    event.preventDefault();
  }
}
