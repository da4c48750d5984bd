import { join } from "node:path";
import { playBotMatch } from "@salient/ecs-core";
import { applyMods, loadMode, MODE_IDS, recordReplay, writeReplay } from "@salient/game";
import { getQuickJS, Scope } from "quickjs-emscripten";
import { build } from "vite";
import { beforeAll, describe, expect, test } from "vitest";
import { test as browserTest } from "./testing/harness.ts";
import { simulate } from "./testing/simulate.ts";

const SEED = 7;
const MATCHES = [...MODE_IDS.map((id) => [id, 2]), ["territory", 4], ["firefight", 4]];

let script;
beforeAll(async () => {
  const entry = join(import.meta.dirname, "testing/simulate.ts");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry, name: "engine", formats: ["iife"] } },
  });
  script = output[0].code;
});

describe.each(MATCHES)("a %s match for %i, recorded in Node", (id, players) => {
  let call;
  let expected;
  beforeAll(async () => {
    const mode = await loadMode(id);
    const setup = mode.schemas.setup.parse(mode.setupFor?.(players) ?? {});
    const seats = ["normal", "easy", "easy", "easy"].slice(0, players);
    const bots = seats.map((level) => mode.bots[level]);
    const match = playBotMatch(mode, { tables: applyMods(mode, []), setup, seed: SEED }, bots);
    const replay = recordReplay(match, seats);
    const text = writeReplay(replay);
    call = `${script}; engine.simulate(${JSON.stringify(text)})`;
    expected = JSON.parse(await simulate(text));
    expect(expected.hashes).toEqual(replay.hashes);
    expect(expected.hashes.at(-1)).toBe(match.hash());
    expect(expected.decisions).toHaveLength(3);
  });

  browserTest("has the same hashes in Chromium", async ({ open }) => {
    const page = await open("about:blank");
    expect(JSON.parse(await page.evaluate(call))).toEqual(expected);
  });

  test("has the same hashes in QuickJS", async () => {
    expect(JSON.parse(await evaluateInQuickJs(call))).toEqual(expected);
  });
});

/** Runs code that ends in a promise of a string. */
function evaluateInQuickJs(code) {
  return Scope.withScopeAsync(async (scope) => {
    const context = scope.manage((await getQuickJS()).newContext());
    const promise = scope.manage(context.unwrapResult(context.evalCode(code)));
    const settled = context.resolvePromise(promise);
    context.runtime.executePendingJobs();
    return context.getString(scope.manage(context.unwrapResult(await settled)));
  });
}
