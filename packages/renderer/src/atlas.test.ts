import { afterEach, expect, it, vi } from "vitest";
import { Atlas } from "./atlas.ts";

// Pixi reads this as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal("navigator", { userAgent: "" }));
afterEach(() => vi.unstubAllGlobals());

/** As in a browser, giving a painted canvas a size clears it. */
function createFakeCanvas() {
  const size = { width: 0, height: 0 };
  const canvas = { isPainted: false, getContext: () => context };
  const context = {
    canvas,
    scale() {},
    drawImage: () => Object.assign(canvas, { isPainted: true }),
  };
  for (const side of ["width", "height"]) {
    const set = (value) => {
      size[side] = Math.floor(value);
      canvas.isPainted = false;
    };
    Object.defineProperty(canvas, side, { get: () => size[side], set });
  }
  return canvas;
}

it("keeps its pictures at every fractional resolution", () => {
  vi.stubGlobal("document", { createElement: createFakeCanvas });
  for (let hundredths = 100; hundredths < 300; hundredths++) {
    const resolution = hundredths / 100;
    const atlas = new Atlas({ tile: { width: 300, height: 200, paint() {} } }, resolution);
    expect(atlas.source.resource.isPainted, `at ${resolution}`).toBe(true);
    expect(atlas.source.width * resolution).toBeCloseTo(atlas.source.resource.width);
  }
});
