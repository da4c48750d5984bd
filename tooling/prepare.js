// An install from a git URL gets its command from this script. npm also runs it after `prepack`
// and at every `npx salient` in a clone, so it builds only where there is no build yet.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { build, checkNode, IS_CALLED_BY_PNPM, install, ROOT } from "./workspace.js";

checkNode();

// Our own install calls pnpm, which calls this. For a git URL, pnpm runs `prepack` instead.
if (!IS_CALLED_BY_PNPM) {
  if (existsSync(join(ROOT, "packages/cli/dist/game/index.html"))) install();
  else build();
  removeLinkToTemporaryClone();
}

/**
 * For `npm install --global GIT_URL`, npm runs a second install in a temporary clone. That one is
 * global too, and leaves a link to the clone where the first is about to unpack the package. Both
 * would then go with the clone, so this puts back the empty folder that the first expects.
 */
function removeLinkToTemporaryClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isSecondInstall } = process.env;
  if (!prefix || isSecondInstall || !/_cacache[\\/]tmp[\\/]git-clone/.test(ROOT)) return;
  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/salient");
  if (!existsSync(target) || realpathSync(target) !== realpathSync(ROOT)) return;
  unlinkSync(target);
  mkdirSync(target);
}
