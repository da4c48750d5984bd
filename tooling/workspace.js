// Installs and builds the workspace with a pinned pnpm, so that Node and npm are all that a machine
// needs. These scripts run before anything is installed, which is why they are plain JavaScript.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const PNPM = "npx --yes --prefer-offline pnpm@10.34.10";
export const IS_CALLED_BY_PNPM = /^pnpm\//.test(process.env.npm_config_user_agent ?? "");

const LIBRARIES = ["ecs-core", "renderer", "game"];
const MODULES = join(ROOT, "node_modules");

/** pnpm picks native binaries to suit these, and does not look again when they change. */
const MACHINE = `Node ${process.versions.node} on ${process.platform} ${process.arch}`;
const MACHINE_FILE = join(MODULES, ".installed-for");

/** npm hands its flags down to scripts. Those of `npm install --global` are not meant for pnpm. */
const CALLERS_FLAG =
  /^npm_config_(global|location|prefix|dry_run|json|omit|include|only|production|force|save|package_lock(_only)?)$/i;

/** Runs a command with the workspace's tools, and ends this process if it fails. */
export function run(command, cwd = ROOT, { isQuiet = false } = {}) {
  const { PATH } = process.env;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !CALLERS_FLAG.test(name) && name.toUpperCase() !== "PATH",
  );
  const { status, stdout } = spawnSync(command, {
    cwd,
    env: { ...Object.fromEntries(inherited), PATH: join(MODULES, ".bin") + delimiter + PATH },
    // npx and the tools are batch files on Windows.
    shell: true,
    // Standard output is left to the caller: `npm pack --json` is read by programs.
    stdio: ["inherit", isQuiet ? "pipe" : process.stderr, "inherit"],
  });
  if (status === 0) return;
  if (stdout) process.stderr.write(stdout);
  process.exit(status ?? 1);
}

/** Ends this process if Vite cannot run here. pnpm would leave out its binary without a word. */
export function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(
    `Salient needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}: get a newer one from https://nodejs.org.`,
  );
  process.exit(1);
}

export function install() {
  checkNode();
  // `npm install` prunes pnpm's links as strangers, but leaves the records that say they are there.
  const isPruned = !existsSync(join(MODULES, "vite"));
  if (isPruned || !isForThisMachine()) rmSync(MODULES, { recursive: true, force: true });
  if (isUpToDate()) return;
  run(`${PNPM} install --frozen-lockfile --prod=false`);
  writeFileSync(MACHINE_FILE, MACHINE);
}

/** Builds the game, and the command with the game and the template of `salient new` beside it. */
export function build() {
  install();
  // Under any other value, Vite would leave development code in the game.
  process.env.NODE_ENV = "production";
  run("vite build packages/game --logLevel warn");
  run("vite build packages/game/host --logLevel error");
  run("vite build packages/cli");
  const template = join(ROOT, "packages/cli/dist/template");
  cpSync(join(ROOT, "packages/cli/template"), template, { recursive: true });
  packLibraries(join(template, "vendor"));
  console.error("Built the game in packages/game/dist, and the command in packages/cli/dist.");
}

/** Writes a tarball of each library to the folder. */
export function packLibraries(destination) {
  // Given as a setting, so that no shell reads the path.
  process.env.npm_config_pack_destination = destination;
  const filters = LIBRARIES.map((name) => `--filter @salient/${name}`).join(" ");
  // Quietly, or it would list every file.
  run(`${PNPM} ${filters} pack`, ROOT, { isQuiet: true });
}

function isForThisMachine() {
  return existsSync(MACHINE_FILE) && readFileSync(MACHINE_FILE, "utf8") === MACHINE;
}

function isUpToDate() {
  const installed = join(MODULES, ".pnpm/lock.yaml");
  const wanted = join(ROOT, "pnpm-lock.yaml");
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted));
}
