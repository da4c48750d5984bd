import { expect } from "vitest";
import { expectAccessible, readPixels, test } from "./testing/harness.ts";

const MOST_DRAW_CALLS = 20;

async function expectWholeMapInFewCalls(page, side) {
  await page.getByText(new RegExp(`Turn [2-9]\\d*: [\\d,]+ units on ${side} x ${side}`)).waitFor();
  const cells = page.getByRole("row", { name: "Draw calls" }).getByRole("cell");
  const calls = Number(await cells.last().textContent());
  expect(calls).toBeGreaterThan(0);
  expect(calls).toBeLessThanOrEqual(MOST_DRAW_CALLS);

  const box = await page.getByRole("img", { name: "The battle" }).boundingBox();
  const pixels = await readPixels(page);
  const reach = 0.42 * Math.min(box.width, box.height);
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]) {
    const x = Math.round(box.x + box.width / 2 + across * reach) - 10;
    const y = Math.round(box.y + box.height / 2 + down * reach) - 10;
    expect(pixels.countColours({ x, y, width: 20, height: 20 })).toBeGreaterThan(20);
  }
}

test("the benchmark draws 16,000 and 100,000 units whole, in few draw calls", async ({ open }) => {
  const page = await open("");
  await page.getByRole("link", { name: "Benchmark" }).click();
  await expectWholeMapInFewCalls(page, 40);
  await page.getByText("100,000", { exact: true }).click();
  await expectWholeMapInFewCalls(page, 256);

  await page.getByLabel("Units", { exact: true }).fill("9999999");
  await page.getByText("Choose a whole number from 20 to 250,000.").waitFor();
  await expectAccessible(page);
});

test("the result is copied, with each system's time and the browser", async ({ open }) => {
  const page = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("link", { name: "Benchmark" }).click();
  await page.getByRole("button", { name: "Copy the result" }).click();
  await page.getByText("The result is copied.").waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(/^Turn \d+: [\d,]+ units on 40 x 40, intermixed/);
  expect(text).toMatch(/^combat\t[\d.]+ ms\t[\d.]+ ms$/m);
  expect(text).toContain("Mozilla/5.0");
});
