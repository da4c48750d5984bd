// Firefox and WebKitGTK as Linux distributions pack them, behind one small interface:
// `{ goto(url), evaluate(expression), press(key), screenshot() }`. Both need a display for WebGL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "vitest";

function which(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findMiniBrowser() {
  const folders = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
  return folders.map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);
}

const XVFB = which("Xvfb");
const FIREFOX = which("firefox-esr", "firefox");
const [DRIVER, DBUS, MINI_BROWSER] = [
  which("WebKitWebDriver"),
  which("dbus-run-session"),
  findMiniBrowser(),
];

/** Each is missing where it is not installed. */
export const OTHER_BROWSERS = {
  Firefox: XVFB && FIREFOX && openFirefox,
  WebKit: XVFB && DRIVER && DBUS && MINI_BROWSER && openWebKit,
};

async function startDisplay(onTestFinished) {
  const display = spawn(XVFB, ["-displayfd", "1", "-screen", "0", "1000x700x24", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void display.kill());
  const [number] = await once(display.stdout, "data");
  return { ...process.env, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: "1" };
}

async function openFirefox(onTestFinished) {
  const { launch } = await import("puppeteer-core");
  const env = await startDisplay(onTestFinished);
  const browser = await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    env,
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}

async function openWebKit(onTestFinished) {
  const env = await startDisplay(onTestFinished);
  const port = await freePort();
  // In a group of its own, so that the bus, the driver and the browser end together.
  const driver = spawn(DBUS, [DRIVER, `--port=${port}`], { env, stdio: "ignore", detached: true });
  onTestFinished(() => void process.kill(-driver.pid));
  const call = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => call("status")).toMatchObject({ ready: true });
  const options = { binary: MINI_BROWSER, args: ["--automation"] };
  const { sessionId } = await call("session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const send = (path, body) => call(`session/${sessionId}/${path}`, body);
  return {
    goto: (url) => send("url", { url }),
    evaluate: (expression) => send("execute/sync", { script: `return ${expression}`, args: [] }),
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await send("screenshot"), "base64"),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
