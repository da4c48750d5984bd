// An install from a git URL gets its command from this script. npm also runs it after `prepack`
// and at every `npx salient` in a clone, so it builds only where there is no build yet.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, IS_CALLED_BY_PNPM, ROOT } from "./workspace.js";

const isBuilt = existsSync(join(ROOT, "packages/cli/dist/game/index.html"));

// Our own install calls pnpm, which calls this. For a git URL, pnpm runs `prepack` instead.
if (!isBuilt && !IS_CALLED_BY_PNPM) build();
