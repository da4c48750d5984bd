// Writes a tarball of each library to the folder that is named, or else to the root.
import { resolve } from "node:path";
import { install, PNPM, ROOT, run } from "./workspace.js";

const LIBRARIES = ["ecs-core", "renderer", "game"];
const destination = resolve(process.env.INIT_CWD ?? "", process.argv[2] ?? ROOT);

install();
// Given as a setting, so that no shell reads the path.
process.env.npm_config_pack_destination = destination;
const filters = LIBRARIES.map((name) => `--filter @salient/${name}`).join(" ");
run(`${PNPM} ${filters} pack`);
