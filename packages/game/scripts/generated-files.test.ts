import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedFiles, ROOT } from "./generated-files.ts";

test.each(await generatedFiles())("%s is current", (path, text) => {
  expect(readFileSync(new URL(path, ROOT), "utf8"), "Run `npm run schemas`.").toBe(text);
});
