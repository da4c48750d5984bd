import { expect, test } from "vitest";
import { recolour } from "./livery.ts";

test.each([
  ["magenta", [255, 0, 255, 200], [200, 100, 0, 200]],
  ["a shade of it", [102, 0, 102, 255], [80, 40, 0, 255]],
  ["a tint of it", [255, 153, 255, 255], [233, 193, 153, 255]],
])("%s takes the side's colour", (_, before, after) => {
  const pixels = Uint8ClampedArray.from(before);
  recolour(pixels, 0xc86400);
  expect([...pixels]).toEqual(after);
});

test("white, skin, red, pink and violet stay as they are", () => {
  const others = [0xffffff, 0xf6cfa4, 0xcc2030, 0xff80b0, 0x7a30e0];
  const before = others.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]);
  const pixels = Uint8ClampedArray.from(before);
  recolour(pixels, 0xc86400);
  expect([...pixels]).toEqual(before);
});
