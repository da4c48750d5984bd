import type { Cell, Layout, Point } from "@salient/renderer";

const flip = ({ x, y }: Point): Point => ({ x: y, y: x });

export const swap = ([x, y]: Cell): Cell => [y, x];

/** The same cells with across and down exchanged, so that a wide board fills a tall screen. */
export function upright(layout: Layout): Layout {
  return {
    ...layout,
    width: layout.height,
    height: layout.width,
    centre: (cell) => flip(layout.centre(cell)),
    outline: (cell, inset) => layout.outline(cell, inset).map(flip).reverse(),
    cellAt: (point) => layout.cellAt(flip(point)),
  };
}

/** An upright layout with its cells renumbered as they lie on the screen, for the arrow keys. */
export function asOnScreen(layout: Layout): Layout {
  return {
    ...layout,
    columns: layout.rows,
    rows: layout.columns,
    centre: (cell) => layout.centre(swap(cell)),
    outline: (cell, inset) => layout.outline(swap(cell), inset),
    cellAt(point) {
      const cell = layout.cellAt(point);
      return cell && swap(cell);
    },
  };
}
