import { expect, test } from "vitest";
import { wholeOf } from "./landscape.ts";
import { wayTiles } from "./ways.ts";

const LOOKS = { ".": "plains", "~": "water", "+": "track", "=": "bridge" };

/** The frames on a drawn map, without the verges. */
function framesOf(...rows) {
  const land = {
    width: rows[0].length,
    height: rows.length,
    tiles: Uint8Array.from(rows.join(""), (symbol) => Object.keys(LOOKS).indexOf(symbol)),
    styles: Object.values(LOOKS).map((look) => ({ look, stain: null })),
  };
  const frames = wayTiles(land, wholeOf(land)).map(({ frame }) => frame);
  return frames.filter((frame) => !frame.startsWith("verge")).map((frame) => frame.slice(2));
}

test("a bridge runs from bank to bank, however wide it is", () => {
  expect(framesOf(".~~.", ".==.", ".~~.")).toEqual(["across", "across"]);
  expect(framesOf("....", "~==~", "....")).toEqual(["down", "down"]);
});

test("a road joins a bridge, and leaves the map only if it was heading that way", () => {
  const [east, south, west, north] = [1, 2, 4, 8];
  expect(framesOf("..~.", "++=.", "..~.")).toEqual([`${east + west}`, `${east + west}`, "across"]);
  expect(framesOf("...", "+..", "+..", "...")).toEqual([`${south}`, `${north}`]);
});
