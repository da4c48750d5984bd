import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../packages/game/package.json" with { type: "json" };

test("the API reference has a page for every entry, and the comments of the source", () => {
  const folder = mkdtempSync(join(tmpdir(), "salient-api-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, [join(import.meta.dirname, "../tooling/api/write.js"), folder], {
    stdio: "pipe",
  });

  const subpaths = Object.keys(manifest.publishConfig.exports).map(
    (path) => `game${path.slice(1)}`,
  );
  const pages = ["ecs-core", "renderer", ...subpaths].map(
    (name) => `_salient_${name.replace("/", "_")}.html`,
  );
  expect(readdirSync(join(folder, "modules")).sort()).toEqual(pages.sort());
  const page = readFileSync(join(folder, "functions/_salient_game_app.startApp.html"), "utf8");
  expect(page).toContain("Draws the app");
});
