import { expect } from "vitest";
import { expectAccessible, SMALL, STILL, test, waitForMatch } from "./testing/harness.ts";
import { cell, exported, pick, press, view } from "./testing/mods.ts";
import { autosaved } from "./testing/shell.ts";

const QUICK = { ...STILL, ...SMALL };

/** What the list of saves says of the match on the screen. */
async function listed(page) {
  // A newcomer's first match waits for them.
  if ((await waitForMatch(page)).paused) await page.keyboard.press("Space");
  await waitForMatch(page, ({ turnsPlayed }) => turnsPlayed > 0);
  await autosaved(page);
  await page.goto(new URL("#/saves", page.url()).href);
  return page.locator(".record").first().innerText();
}

test.for([
  ["Quick match", "Combined arms ·"],
  ["Classic", "Classic ·"],
])("the front page's %s plays its rule set", async ([name, rules], { open }) => {
  const page = await open("", QUICK);
  await page.getByRole("link", { name }).click();
  expect(await listed(page)).toContain(rules);
});

test("a link that names no rule set is classic, with a mod that was stored before there were any", async ({
  open,
}) => {
  const before = () => {
    const mod = {
      name: "old.json",
      mode: "territory",
      content: '{"units":{"tank":{"hp":9}}}',
      isOn: true,
    };
    if (location.protocol === "http:") localStorage.setItem("salient.mods", JSON.stringify([mod]));
  };
  const page = await open("#/play/territory?seed=1", { ...QUICK, before });
  expect(await listed(page)).toContain("Classic, modded ·");
  await page.goto(new URL("#/mods", page.url()).href);
  expect(await page.getByRole("radio", { name: "Classic" }).isChecked()).toBe(true);
  expect((await exported(page)).text).toBe('{"units":{"tank":{"hp":9}}}');
});

test("the set-up screen offers the rule set, and keeps the form through a reload", async ({
  open,
}) => {
  const page = await open("#/setup/territory", QUICK);
  await view(page, "Combined arms");
  await page.getByLabel("Seed", { exact: true }).fill("42");
  await page.waitForURL(/ruleset=combined-arms/);
  await page.reload();
  expect(await page.getByLabel("Seed", { exact: true }).inputValue()).toBe("42");
  await expectAccessible(page);
  await press(page, "Start");
  expect(await listed(page)).toContain("Combined arms ·");
});

test("a mod is shared with the rule set that it was made on", async ({ open }) => {
  const page = await open("#/mods", QUICK);
  expect(await cell(page, "units tank class").inputValue()).toBe("vehicle");
  await cell(page, "units tank hp").fill("33");
  expect(JSON.parse((await exported(page)).text).ruleset).toBe("combined-arms");
  await press(page, "Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await press(page, "Close");
  await pick(page, "plain.json", { ruleset: "classic", units: { tank: { cost: 1 } } });
  await expect.poll(() => page.getByRole("radio", { name: "Classic" }).isChecked()).toBe(true);
  await view(page, "Combined arms");
  await page.getByText("Only for Classic").waitFor();

  const other = await open(link, QUICK);
  await other.getByRole("row", { name: "units.tank.hp 20 33" }).waitFor();
  expect(await other.getByRole("row").count()).toBe(2);
  await press(other, "Play");
  expect(await listed(other)).toContain("Combined arms, modded ·");
});
