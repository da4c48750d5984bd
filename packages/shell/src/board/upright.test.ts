import { allTiles, cellOf } from "@salient/ecs-core";
import { hexLayout, squareLayout } from "@salient/renderer";
import { expect, it, vi } from "vitest";
import { asOnScreen, upright } from "./upright.ts";

// PixiJS reads it on import, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));

const grid = { width: 7, height: 3 };
const cells = allTiles(grid).map((tile) => cellOf(grid, tile));

it.each([hexLayout, squareLayout])(
  "picks every cell of an upright board where it is drawn",
  (make) => {
    const layout = upright(make(grid.width, grid.height, 64));
    expect(layout.height).toBeGreaterThan(layout.width);
    expect(cells.map((cell) => layout.cellAt(layout.centre(cell)))).toEqual(cells);
  },
);

it("numbers the cells for the arrow keys as they lie on the screen", () => {
  const layout = asOnScreen(upright(squareLayout(grid.width, grid.height, 10)));
  expect([layout.columns, layout.rows]).toEqual([3, 7]);
  expect(layout.centre([2, 5])).toEqual({ x: 25, y: 55 });
  expect(layout.cellAt({ x: 25, y: 55 })).toEqual([2, 5]);
});
