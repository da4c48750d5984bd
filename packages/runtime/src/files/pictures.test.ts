import { loadMode } from "@salient/game";
import { expect, test } from "vitest";
import { applyMods } from "./mod.ts";
import { readScenario } from "./scenario.ts";
import { file, problemsOf } from "./testing/files.ts";

const territory = await loadMode("territory");
const WEBP = btoa("RIFF....WEBP");
const withTank = (image) => ({ units: { tank: { image } } });
const pictureAt = (path) => (path === "art/Tank.webp" ? WEBP : undefined);

test.each([
  ["a mod", (source) => applyMods(territory, [source]), file(withTank("art/Tank.webp"))],
  [
    "a sheet",
    (source) => applyMods(territory, [source]),
    file("id,Image\ntank,art/Tank.webp", "a.csv"),
  ],
  [
    "a scenario",
    async (source) => (await readScenario(source)).config.tables,
    file({ mod: withTank("art/Tank.webp") }),
  ],
])("the picture that %s names goes into the tables", async (_, tablesOf, source) => {
  const { units } = await tablesOf({ ...source, pictureAt });
  expect(units.tank.image).toBe(`data:image/webp;base64,${WEBP}`);
});

test("a missing picture does not stop the mod", () => {
  const { units } = applyMods(territory, [{ ...file(withTank("gone.png")), pictureAt }]);
  expect(units.tank.image).toBe("gone.png");
});

test.each([
  "https://example.com/a.png",
  "//example.com/a.png",
  "/a.png",
  "../a.png",
  "art/../../a.png",
  "..\\a.png",
  "C:a.png",
  "notes.txt",
  "data:image/svg+xml;base64,AAAA",
])("%s is refused, and never asked for", async (image) => {
  const asked = [];
  const source = { ...file(withTank(image)), pictureAt: (path) => void asked.push(path) };
  expect(await problemsOf(() => applyMods(territory, [source]))).toEqual([
    expect.stringMatching(/units.tank.image: .*Use a PNG or WebP/),
  ]);
  expect(asked).toEqual([]);
});

test("a picture has at most 64 kB", async () => {
  const ofSize = (bytes) =>
    file(withTank(`data:image/png;base64,${Buffer.alloc(bytes).toString("base64")}`));
  expect(applyMods(territory, [ofSize(65_536)]).units.tank.image).toMatch(/^data:/);
  const [problem] = await problemsOf(() => applyMods(territory, [ofSize(65_540)]));
  expect(problem).toMatch(/^.{0,150}A picture has at most 64 kB.$/);
});
