import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, posix, win32 } from "node:path";
import { chromium } from "playwright-core";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];
const LINUX_PLACES = [
  "/usr/bin/chromium",
  "/usr/bin/chromium-browser",
  "/usr/bin/google-chrome",
  "/opt/google/chrome/chrome",
  "/opt/microsoft/msedge/msedge",
  "/snap/bin/chromium",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PLACES = [
  "Google\\Chrome\\Application\\chrome.exe",
  "Chromium\\Application\\chrome.exe",
  "Microsoft\\Edge\\Application\\msedge.exe",
];
const MINUTE = 60_000;

export const HOW_TO_GET_ONE =
  "Install Chrome, Chromium or Edge, or set SALIENT_BROWSER to the path of one, and run `npm test` again.";

/** All that the search needs of the computer, so that its tests can make one up. */
const THIS_MACHINE = {
  platform: process.platform,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  playwrightPath: () => chromium.executablePath(),
  isProgram(path) {
    try {
      accessSync(path, constants.X_OK);
      if (!statSync(path).isFile()) return false;
    } catch {
      return false;
    }
    // A download may lack its libraries, and Ubuntu's package may be only a stub.
    return (
      process.platform !== "linux" ||
      spawnSync(path, ["--version"], { timeout: MINUTE }).status === 0
    );
  },
  run(command, args, timeout) {
    console.log(`No browser yet. Running: ${command} ${args.join(" ")}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    spawnSync(command, args, { env, timeout, stdio: ["ignore", "ignore", "inherit"] });
  },
};

/** The path of a browser, installed now if need be; `null` if there is no way to get one. */
export function obtainBrowser(machine = THIS_MACHINE) {
  let found = findBrowser(machine);
  for (const install of [installWithPlaywright, installWithApt]) {
    if (found) break;
    install(machine);
    found = findBrowser(machine);
  }
  return found;
}

export function findBrowser(machine = THIS_MACHINE) {
  const chosen = machine.env.SALIENT_BROWSER;
  if (!chosen) {
    const places = [
      ...onPath(COMMANDS, machine),
      ...usualPlaces(machine),
      machine.playwrightPath(),
    ];
    return places.find(machine.isProgram) ?? null;
  }
  const found = [chosen, ...onPath([chosen], machine)].find(machine.isProgram);
  if (!found) throw new Error(`SALIENT_BROWSER is "${chosen}", but no such program runs.`);
  return found;
}

function onPath(commands, { platform, env }) {
  const [paths, ending] = platform === "win32" ? [win32, ".exe"] : [posix, ""];
  const folders = (env.PATH ?? "").split(paths.delimiter).filter(Boolean);
  return commands.flatMap((command) =>
    folders.map((folder) => paths.join(folder, command + ending)),
  );
}

function usualPlaces({ platform, env }) {
  if (platform === "darwin") {
    const folders = ["/Applications", `${env.HOME}/Applications`];
    return folders.flatMap((folder) =>
      MAC_APPS.map((app) => `${folder}/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (platform === "win32") {
    const folders = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(Boolean);
    return folders.flatMap((folder) => WINDOWS_PLACES.map((place) => win32.join(folder, place)));
  }
  return LINUX_PLACES;
}

function installWithPlaywright({ run }) {
  const manifest = createRequire(import.meta.url).resolve("playwright-core/package.json");
  run(
    process.execPath,
    [join(dirname(manifest), "cli.js"), "install", "--no-shell", "chromium"],
    3 * MINUTE,
  );
}

function installWithApt({ platform, isRoot, run }) {
  if (platform !== "linux" || !isRoot) return;
  run("apt-get", ["update"], 5 * MINUTE);
  run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], 15 * MINUTE);
}
