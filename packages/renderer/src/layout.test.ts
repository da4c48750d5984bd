import { describe, expect, test } from "vitest";
import { between, hexLayout, squareLayout } from "./layout.ts";
import {
  centredOn,
  clearArea,
  clientToWorld,
  keptInSight,
  worldToClient,
  zoomToFit,
} from "./projection.ts";

const cellsOf = ({ columns, rows }) =>
  Array.from({ length: columns * rows }, (_, i) => [i % columns, Math.floor(i / columns)] as const);

describe.each([
  ["square", squareLayout(16, 8, 64)],
  ["hex", hexLayout(13, 9, 72)],
])("a %s layout", (_, layout) => {
  test.each([0.2, 1, 3.7].flatMap((zoom) => [1, 1.25, 2, 3].map((ratio) => [zoom, ratio])))(
    "picks each cell up to its corners at zoom %d and pixel ratio %d",
    (zoom, ratio) => {
      const screen = { width: 1366, height: 768 };
      const onPage = { x: 31, y: 58, ...screen };
      const view = { x: -140.5, y: 22, zoom };
      const onDevicePixel = (value) => Math.round(value * ratio) / ratio;
      for (const cell of cellsOf(layout)) {
        for (const corner of layout.outline(cell)) {
          const { x, y } = worldToClient(
            between(layout.centre(cell), corner, 0.85),
            view,
            screen,
            onPage,
          );
          const client = { x: onDevicePixel(x), y: onDevicePixel(y) };
          expect(layout.cellAt(clientToWorld(client, view, screen, onPage))).toEqual(cell);
        }
      }
    },
  );

  test("measures exactly what its cells cover", () => {
    const corners = cellsOf(layout).flatMap((cell) => layout.outline(cell));
    expect(Math.min(...corners.map(({ x }) => x))).toBeCloseTo(0);
    expect(Math.min(...corners.map(({ y }) => y))).toBeCloseTo(0);
    expect(Math.max(...corners.map(({ x }) => x))).toBeCloseTo(layout.width);
    expect(Math.max(...corners.map(({ y }) => y))).toBeCloseTo(layout.height);
  });

  test("has no cell beside the board", () => {
    expect(layout.cellAt({ x: -1, y: 40 })).toBeNull();
    expect(layout.cellAt({ x: 40, y: layout.height + 1 })).toBeNull();
  });
});

test("odd hex rows are shifted right, and the notch beside them is empty", () => {
  const layout = hexLayout(3, 3, 100);
  expect([0, 1, 2].map((row) => layout.centre([0, row]).x)).toEqual([50, 100, 50]);
  expect(layout.cellAt({ x: 20, y: layout.centre([0, 1]).y })).toBeNull();
});

test("picking allows for a canvas that CSS has scaled", () => {
  const onPage = { x: 10, y: 10, width: 400, height: 300 };
  const view = { x: 100, y: 0, zoom: 2 };
  const world = clientToWorld({ x: 110, y: 60 }, view, { width: 800, height: 600 }, onPage);
  expect(world).toEqual({ x: 50, y: 50 });
});

test("a fitted board is centred between the panels", () => {
  const area = clearArea({ width: 1000, height: 600 }, { left: 200, top: 100 });
  const zoom = zoomToFit({ x: 0, y: 0, width: 250, height: 250 }, area);
  expect(centredOn({ x: 125, y: 125 }, zoom, area)).toEqual({ x: 350, y: 100, zoom: 2 });
});

test("the board cannot be dragged out of sight", () => {
  const board = { x: 0, y: 0, width: 1000, height: 100 };
  const area = { x: 0, y: 0, width: 400, height: 400 };
  expect(keptInSight({ x: -5000, y: 5000, zoom: 1 }, board, area, 10)).toEqual({
    x: -610,
    y: 310,
    zoom: 1,
  });
});
