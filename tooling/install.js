// Installs the workspace with a pinned pnpm, so that Node and npm are all that a machine needs.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const PNPM = "pnpm@10.34.10";
const root = new URL("..", import.meta.url);

function isUpToDate() {
  const installed = new URL("node_modules/.pnpm/lock.yaml", root);
  const wanted = new URL("pnpm-lock.yaml", root);
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted));
}

if (!isUpToDate()) {
  // A shell, because npx is a batch file on Windows.
  const { status } = spawnSync(`npx --yes ${PNPM} install --frozen-lockfile --prod=false`, {
    cwd: root,
    shell: true,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
