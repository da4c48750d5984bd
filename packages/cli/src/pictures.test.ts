import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { picturesBeside } from "./pictures.ts";

const PNG = Buffer.from("\x89PNG\r\n", "latin1");
const root = mkdtempSync(join(tmpdir(), "salient-pictures-"));
const folder = join(root, "mod");
mkdirSync(join(folder, "art"), { recursive: true });
writeFileSync(join(folder, "art/good.png"), PNG);
writeFileSync(join(folder, "text.png"), "Not a picture");
writeFileSync(join(folder, "huge.png"), Buffer.concat([PNG, Buffer.alloc(70_000)]));
writeFileSync(join(root, "outside.png"), PNG);
symlinkSync(root, join(folder, "up"), "junction");
afterAll(() => rmSync(root, { recursive: true }));

const pictureAt = picturesBeside(join(folder, "mod.json"));

test("a picture is read from the mod's folder", () => {
  expect(pictureAt("art/good.png")).toBe(PNG.toString("base64"));
});

test.each([
  ["gone.png", "There is no such file."],
  ["text.png", "It is not a PNG or a WebP."],
  ["huge.png", "It has 69 kB, and 64 kB is the most."],
  ["up/outside.png", "It is a link that leads out of the mod's folder."],
])("%s gets one warning", (path, cause) => {
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  expect([pictureAt(path), pictureAt(path)]).toEqual([undefined, undefined]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`${path}. ${cause}`)]]);
  warn.mockRestore();
});
