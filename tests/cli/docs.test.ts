// In these pages a `jsonc NAME` or `csv NAME` block is a file, and a `console` block is commands with their
// output, in which "..." stands for anything.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { copySalient, ROOT } from "./testing/salient.ts";

const { run, write, folder } = copySalient();
cpSync(join(ROOT, "mods"), join(folder, "mods"), { recursive: true });

describe.each(["modding.md", "traits.md", "scenarios.md", "missions.md", "cli.md"])(
  "%s",
  (page) => {
    const text = readFileSync(join(ROOT, "docs", page), "utf8");
    for (const [, name, content] of text.matchAll(/^```(?:jsonc|csv) (\S+)\n(.*?)^```/gms))
      write(name, content);
    const examples = [...text.matchAll(/^\$ salient (.*?)\n(.*?)^(?=\$ |```)/gms)];

    test.each(examples.map((example) => example.slice(1)))("salient %s", (line, shown) => {
      const { stdout, stderr } = run(...line.split(" "));
      const pieces = shown
        .trimEnd()
        .split("...")
        .map((piece) => piece.replace(/[^\w\s]/g, "\\$&"));
      expect((stdout + stderr).trimEnd()).toMatch(new RegExp(`^${pieces.join(".*")}$`, "s"));
    });
  },
);
