import { expect, test } from "vitest";
import { packShelves } from "./shelves.ts";

test("packed rectangles lie on the sheet and never overlap", () => {
  const items = Array.from({ length: 80 }, (_, i) => ({
    width: 5 + ((i * 37) % 90),
    height: 5 + ((i * 53) % 70),
  }));
  const sheet = packShelves(items);
  const boxes = items.map((item, i) => ({ ...item, ...sheet.places[i] }));
  for (const a of boxes) {
    expect(a.x + a.width).toBeLessThanOrEqual(sheet.width);
    expect(a.y + a.height).toBeLessThanOrEqual(sheet.height);
    const touching = boxes.filter(
      (b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
    );
    expect(touching).toEqual([a]);
  }
});
