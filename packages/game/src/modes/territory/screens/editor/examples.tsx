import type { JsonObject } from "@salient/ecs-core";
import { Button, navigate, Panel, ScenarioText } from "@salient/shell";
import type { VNode } from "preact";
import { nameOfMap } from "../../editor/map-file.ts";
import { territoryMode } from "../../mode.ts";
import { CHAPTERS } from "../../river-war/chapters.ts";
import { SKIRMISH_MAPS } from "../../skirmish/maps.ts";
import { openDraft } from "./state/draft.ts";
import { addOnce } from "./state/shelf.ts";
import { PAGE } from "./state/ways-out.ts";

const EXAMPLES: Readonly<Record<string, readonly JsonObject[]>> = {
  "Skirmish maps": SKIRMISH_MAPS.map(({ file }) => file),
  Missions: CHAPTERS.map(({ file }) => ({ ...file, $schema: undefined })),
};

/** The game's own maps, to learn from or to change. */
export function Examples(): VNode {
  const open = (example: JsonObject): void => {
    const { text } = openDraft(ScenarioText.of(territoryMode, example).text);
    navigate(`${PAGE}/${addOnce(text)}`);
  };
  return (
    <Panel title="Or open a copy of one of the game's own" class="stack">
      {Object.entries(EXAMPLES).map(([kind, examples]) => (
        <div key={kind} class="row">
          <span class="muted">{kind}</span>
          {examples.map((example) => (
            <Button key={nameOfMap(example)} size="small" onClick={() => open(example)}>
              {nameOfMap(example)}
            </Button>
          ))}
        </div>
      ))}
    </Panel>
  );
}
