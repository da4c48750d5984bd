// The install script, in a copy of the tooling whose `npx` only pretends to install.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const FAKE_NPX = `#!/bin/sh
mkdir -p node_modules/vite node_modules/.pnpm
cp pnpm-lock.yaml node_modules/.pnpm/lock.yaml
echo installed >&2`;

function createClone() {
  const root = mkdtempSync(join(tmpdir(), "salient-tooling-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const file of ["install.js", "workspace.js", "package.json"]) {
    cpSync(join(import.meta.dirname, "../tooling", file), join(root, "tooling", file));
  }
  writeFileSync(join(root, "pnpm-lock.yaml"), "first");
  writeFileSync(join(root, "npx"), FAKE_NPX, { mode: 0o755 });
  const install = (version) => {
    const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" })`;
    const args = ["--import", `data:text/javascript,${pretend}`, "tooling/install.js"];
    const env = { ...process.env, PATH: root + delimiter + process.env.PATH };
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, env });
    return { status, said: String(stderr).trim() };
  };
  return { root, install };
}

const onUnix = test.skipIf(process.platform === "win32");

test("Vite still needs the versions that the script checks for", () => {
  const { engines } = JSON.parse(readFileSync("node_modules/vite/package.json", "utf8"));
  expect(engines.node).toBe("^20.19.0 || >=22.12.0");
  expect(JSON.parse(readFileSync("package.json", "utf8")).engines).toEqual(engines);
});

onUnix.each(["18.20.4", "20.18.3", "21.7.3", "22.11.0"])("Node %s installs nothing", (version) => {
  const { root, install } = createClone();
  expect(install(version)).toEqual({ status: 1, said: expect.stringContaining(`is ${version}`) });
  expect(existsSync(join(root, "node_modules"))).toBe(false);
});

onUnix("a new lock file is installed over the old, and a new Node starts afresh", () => {
  const { root, install } = createClone();
  const leftOver = join(root, "node_modules/left-over");
  expect(install("20.19.0").said).toBe("installed");
  writeFileSync(leftOver, "");
  expect(install("20.19.0")).toEqual({ status: 0, said: "" });

  writeFileSync(join(root, "pnpm-lock.yaml"), "second");
  expect(install("20.19.0").said).toBe("installed");
  expect(existsSync(leftOver)).toBe(true);

  expect(install("22.12.0").said).toBe("installed");
  expect(existsSync(leftOver)).toBe(false);
  expect(install("24.0.0")).toEqual({ status: 0, said: "installed" });
});
