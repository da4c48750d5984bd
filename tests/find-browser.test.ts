import { expect, test } from "vitest";
import { obtainBrowser } from "./browser/testing/find-browser.ts";

/** A made-up computer, on which a command that contains a key of `installs` adds that program. */
function machine({ programs = [], installs = {}, ...rest }) {
  const commands = [];
  return {
    platform: "linux",
    env: { PATH: "/bin:/tools" },
    isRoot: false,
    commands,
    playwrightPath: () => "/cache/chrome",
    isProgram: (path) => programs.includes(path),
    run(command, args) {
      const line = command === "apt-get" ? `apt-get ${args[0]}` : "download";
      commands.push(line);
      if (installs[line]) programs.push(installs[line]);
    },
    ...rest,
  };
}

test.each([
  ["linux", { PATH: "/bin:/tools" }, "/tools/microsoft-edge"],
  ["linux", {}, "/opt/google/chrome/chrome"],
  ["linux", { SALIENT_BROWSER: "/mine/browser" }, "/mine/browser"],
  ["darwin", {}, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  ["win32", { PATH: "C:\\a;C:\\b" }, "C:\\b\\chrome.exe"],
  ["win32", { "PROGRAMFILES(X86)": "C:\\P" }, "C:\\P\\Microsoft\\Edge\\Application\\msedge.exe"],
])("on %s with %j, finds %s and installs nothing", (platform, env, path) => {
  const computer = machine({ platform, env, programs: [path] });
  expect(obtainBrowser(computer)).toBe(path);
  expect(computer.commands).toEqual([]);
});

test("a setting that names no program is an error, even with a browser at hand", () => {
  const computer = machine({ env: { SALIENT_BROWSER: "/gone" }, programs: ["/usr/bin/chromium"] });
  expect(() => obtainBrowser(computer)).toThrow('SALIENT_BROWSER is "/gone"');
});

test("downloads a browser where there is none", () => {
  const computer = machine({ isRoot: true, installs: { download: "/cache/chrome" } });
  expect(obtainBrowser(computer)).toBe("/cache/chrome");
  expect(computer.commands).toEqual(["download"]);
});

test("as root, falls back on Debian's package when the download fails", () => {
  const computer = machine({ isRoot: true, installs: { "apt-get install": "/usr/bin/chromium" } });
  expect(obtainBrowser(computer)).toBe("/usr/bin/chromium");
  expect(computer.commands).toEqual(["download", "apt-get update", "apt-get install"]);
});

test("leaves the system's packages alone for any other user", () => {
  const computer = machine({});
  expect(obtainBrowser(computer)).toBeNull();
  expect(computer.commands).toEqual(["download"]);
});
