import { expect, test } from "vitest";
import { packText, unpackText } from "./packed-text.ts";

test("text comes back from an address as it went in", async () => {
  const text = `// Brücke 🌉\n${"..ff~~\n".repeat(1000)}`;
  const packed = await packText(text);
  expect(packed).toMatch(/^[\w-]{1,200}$/);
  expect(await unpackText(packed)).toBe(text);
});

test("a link that is cut off, or no link at all, says so", async () => {
  const packed = await packText("A map of the river and both its banks");
  for (const damaged of [packed.slice(0, -6), "%%%", ""])
    await expect(unpackText(damaged)).rejects.toThrow("cut off or damaged");
});

test("a small link cannot fill the memory", async () => {
  await expect(unpackText(await packText(" ".repeat(5_000_000)))).rejects.toThrow("too much");
});
