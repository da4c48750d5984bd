import { PNG } from "pngjs";

/** What the window shows now, in CSS pixels. */
export async function readPixels(page) {
  const { width, height, data } = PNG.sync.read(await page.screenshot({ scale: "css" }));
  const offset = (x, y) => 4 * (Math.floor(y) * width + Math.floor(x));
  return {
    width,
    height,
    /** `[red, green, blue]` at a point. */
    at: ({ x, y }) => [...data.subarray(offset(x, y), offset(x, y) + 3)],
    /** How many different colours a box holds. A blank board has next to none. */
    countColours(box = { x: 0, y: 0, width, height }) {
      const colours = new Set();
      for (let y = box.y; y < box.y + box.height; y++) {
        for (let x = box.x; x < box.x + box.width; x++)
          colours.add(data.readUInt32BE(offset(x, y)));
      }
      return colours.size;
    },
  };
}
