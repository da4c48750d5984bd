import { mkdirSync, writeFileSync } from "node:fs";
import { generatedFiles, ROOT } from "./generated-files.ts";

mkdirSync(new URL("schemas", ROOT), { recursive: true });
for (const [path, text] of await generatedFiles()) writeFileSync(new URL(path, ROOT), text);
