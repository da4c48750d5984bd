// `npm run test:fast` saves half its time by letting test files share their modules. A file that
// registers a game or replaces a global gets modules of its own, and leaves none of them behind.
import { readFileSync } from "node:fs";
import { afterAll, expect, vi } from "vitest";

const CHANGES_SHARED_STATE = /\bregister(Mode|Game|BuiltInGames)\(|\bvi\.(mock|stubGlobal)\(/;

if (CHANGES_SHARED_STATE.test(readFileSync(expect.getState().testPath, "utf8"))) {
  vi.resetModules();
  afterAll(() => void vi.resetModules());
}

afterAll(() => void vi.unstubAllGlobals().useRealTimers());
