import "@salient/game";
import { expect, test } from "vitest";
import { createRace } from "../../ecs-core/src/testing/race.ts";
import { modeOfFile } from "./files/mod.ts";
import { loadMode, registerMode } from "./registry.ts";

const relay = { ...createRace(), id: "Relay-Race" };
registerMode(relay);

const fileFor = (mode) => ({ name: "mod.json", content: JSON.stringify({ mode }) });

test("a file finds a registered mode, however either spells its id", async () => {
  expect(await loadMode("Relay-Race")).toBe(relay);
  expect(await modeOfFile(fileFor("Relay-Race"))).toBe(relay);
  expect(await modeOfFile(fileFor("RELAY-RACE "))).toBe(relay);
});

test("a registered mode is offered beside the built-in ones", async () => {
  await expect(loadMode("chess")).rejects.toThrow(/territory, .*Relay-Race/);
  await expect(modeOfFile(fileFor("chess"))).rejects.toThrow(/"territory", .*"Relay-Race"/);
});

test("a built-in mode cannot be replaced", () => {
  expect(() => registerMode({ ...relay, id: "hex" })).toThrow('"hex" is a built-in');
});
