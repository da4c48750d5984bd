import { readFileSync } from "node:fs";

export const view = (page, name) => page.getByRole("radio", { name }).click();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, name) => page.getByLabel(name, { exact: true });
export const problems = (page) => page.getByRole("region", { name: "Problems" });

/** Imports bytes, text, or a value as JSON. */
export function pick(page, name, content) {
  const isRaw = Buffer.isBuffer(content) || typeof content === "string";
  const buffer = Buffer.from(isRaw ? content : JSON.stringify(content));
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
}

export async function exported(page, button = "Export") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Types over a box, key by key. */
export async function retype(page, name, text) {
  await cell(page, name).selectText();
  await page.keyboard.type(text);
}

/** The mods that the browser keeps. */
export function stored(page) {
  return page.evaluate(() => JSON.parse(localStorage.getItem("salient.mods")));
}
