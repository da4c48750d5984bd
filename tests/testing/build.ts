import { execFileSync } from "node:child_process";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const GAME_FOLDER = join(ROOT, "packages/game/dist");
export const COMMAND_FOLDER = join(ROOT, "packages/cli/dist");

/** Each project's set-up has its own copy of this module, so the mark is a global. */
const IS_BUILT = Symbol.for("salient:is-built");

/** A global set-up: runs `npm run build`, once however many projects need it. */
export default function build() {
  if (globalThis[IS_BUILT]) return;
  execFileSync(process.execPath, [join(ROOT, "tooling/build.js")], {
    stdio: "pipe",
    encoding: "utf8",
  });
  globalThis[IS_BUILT] = true;
}
