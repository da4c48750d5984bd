// `npm run schemas`: writes the published JSON Schemas afresh from the validators.
import { mkdirSync, writeFileSync } from "node:fs";
import { jsonSchemasOf, loadMode, MODE_IDS } from "@salient/game";

const folder = new URL("../../../schemas/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const id of MODE_IDS) {
  for (const [name, text] of Object.entries(jsonSchemasOf(await loadMode(id)))) {
    writeFileSync(new URL(name, folder), text);
  }
}
