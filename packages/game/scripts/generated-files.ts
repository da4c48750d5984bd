import { readFileSync } from "node:fs";
import { loadMode, MODE_IDS } from "../src/index.ts";
import { jsonSchemasOf } from "./json-schemas.ts";
import { modKeys, scenarioKeys } from "./key-reference.ts";

export const ROOT = new URL("../../../", import.meta.url);

const MARK = "<!-- `npm run schemas` writes the rest of this page from the validators. -->";

/** All that is written from the validators, by its path in the repository. */
export async function generatedFiles(): Promise<[path: string, text: string][]> {
  const modes = await Promise.all(MODE_IDS.map(loadMode));
  const schemas = modes.flatMap((mode) => Object.entries(jsonSchemasOf(mode)));
  return [
    ...schemas.map(([name, text]): [string, string] => [`schemas/${name}`, text]),
    withReference("docs/modding.md", modes.map(modKeys)),
    withReference("docs/scenarios.md", modes.map(scenarioKeys)),
  ];
}

function withReference(path: string, sections: readonly string[]): [string, string] {
  const [written] = readFileSync(new URL(path, ROOT), "utf8").split(MARK);
  return [path, `${written}${[MARK, ...sections].join("\n\n")}\n`];
}
