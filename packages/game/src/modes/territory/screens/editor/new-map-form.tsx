import { messageOf } from "@salient/runtime/kit";
import {
  Alert,
  Button,
  IconButton,
  navigate,
  Panel,
  ScenarioText,
  Segmented,
  Select,
} from "@salient/shell";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { MapFile } from "../../editor/map-file.ts";
import { type MapPlan, newMap } from "../../editor/new-map.ts";
import { territoryMode } from "../../mode.ts";
import { nameOf } from "../../name-of.ts";
import { styleRows, type TerritoryTables } from "../../schema/tables.ts";
import { TextField } from "./forms/inputs.tsx";
import { PLAYER_CHOICES, RULESETS } from "./panels/map-panel.tsx";
import { SizeFields } from "./panels/resize-dialog.tsx";
import { add } from "./state/shelf.ts";
import { PAGE } from "./state/ways-out.ts";
import { Thumbnail } from "./thumbnail.tsx";

const BLANK = "";
const SEEDS = 1_000_000;
const FIRST_PLAN: Omit<MapPlan, "seed"> = {
  name: "My map",
  ruleset: "combined-arms",
  size: [32, 32],
  players: 2,
};

export function NewMapForm(): VNode {
  const [plan, setPlan] = useState<MapPlan>(() => ({ ...FIRST_PLAN, seed: randomSeed() }));
  const { name, ruleset, size, players, style, seed } = plan;
  const change = (changes: Partial<MapPlan>): void => setPlan({ ...plan, ...changes });
  const { tables } = useMemo(() => ScenarioText.of(territoryMode, { ruleset }).rules(), [ruleset]);
  const made = useMemo(() => tryMap(plan, tables), [tables, size, players, style, seed]);
  const styles = Object.entries(styleRows(tables)).map(([value, row]) => ({
    value,
    label: nameOf(value, row),
  }));
  const create = (): void => {
    if (typeof made === "string") return;
    const { text } = ScenarioText.of(territoryMode, { ...made, name: name || undefined });
    navigate(`${PAGE}/${add(text)}`);
  };
  return (
    <Panel title="A new map" class="editor-new">
      <div class="editor-new-preview">
        {typeof made === "string" ? (
          <Alert>{made}</Alert>
        ) : (
          <Thumbnail file={made} tables={tables} />
        )}
      </div>
      <div class="stack">
        <TextField
          label="Name"
          value={name}
          maxLength={200}
          onInput={(typed) => change({ name: typed })}
        />
        <div class="editor-new-style">
          <Select
            label="Start from"
            value={style ?? BLANK}
            options={[{ value: BLANK, label: "A blank map" }, ...styles]}
            onChange={(id) => change({ style: id || undefined })}
          />
          <IconButton
            icon="dice"
            label="Generate another"
            onClick={() => change({ style: style ?? styles[0].value, seed: randomSeed() })}
          />
        </div>
        <SizeFields size={size} onChange={(chosen) => change({ size: chosen })} />
        <Segmented
          label="Players"
          value={players}
          options={PLAYER_CHOICES}
          onChange={(count) => change({ players: count })}
        />
        <Segmented
          label="Rules"
          value={ruleset}
          options={RULESETS}
          onChange={(id) => change({ ruleset: id })}
        />
        <Button
          variant="primary"
          size="large"
          icon="plus"
          disabled={typeof made === "string"}
          onClick={create}
        >
          Create
        </Button>
      </div>
    </Panel>
  );
}

/** The map, or why there can be none. */
function tryMap(plan: MapPlan, tables: TerritoryTables): MapFile | string {
  try {
    return newMap(plan, tables);
  } catch (error) {
    return messageOf(error);
  }
}

function randomSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
