import { botsOf, type JsonObject, MAX_GOLD } from "@salient/ecs-core";
import { Button, Checkbox, Segmented, SideBadge } from "@salient/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gridOf, playersOf, withValue } from "../../../editor/map-file.ts";
import { withPlayerCount } from "../../../editor/pieces.ts";
import { territoryMode } from "../../../mode.ts";
import { nameOf } from "../../../name-of.ts";
import { MAX_TURNS, PLAYER_COUNTS } from "../../../schema/limits.ts";
import { playerName } from "../../words.ts";
import { ChoiceField, FigureField, TextField } from "../forms/inputs.tsx";
import { Faults } from "../forms/plain-field.tsx";
import type { Editor } from "../state/editor.ts";
import { seatsOf } from "../state/ways-out.ts";
import { ResizeDialog } from "./resize-dialog.tsx";
import { TextDialog } from "./text-dialog.tsx";

const NONE = "";
const SEATS = ["human", ...botsOf(territoryMode).keys()].map((value) => ({
  value,
  label: value === "human" ? "Person" : `${nameOf(value, {})} bot`,
}));
export const RULESETS = Object.entries(territoryMode.rulesets ?? {}).map(([value, { name }]) => ({
  value,
  label: name,
}));
export const PLAYER_CHOICES = PLAYER_COUNTS.map((value) => ({ value, label: `${value}` }));

export function MapPanel({ editor }: { readonly editor: Editor }): VNode {
  const [dialog, open] = useState<"resize" | "text" | null>(null);
  const file = editor.file.value;
  const { tables, mods } = editor.rules.value;
  const { width, height } = gridOf(file);
  const ruleset = `${file.ruleset ?? RULESETS[0].value}`;
  const text = (key: string): { value: string; onInput(typed: string): void } => ({
    value: typeof file[key] === "string" ? file[key] : "",
    onInput: (typed) => editor.type([key], typed || undefined),
  });
  return (
    <>
      <TextField label="Name" maxLength={200} {...text("name")} />
      <TextField label="Description" rows={3} {...text("description")} />
      <div class="editor-heading">
        <h2>
          {width} × {height} tiles
        </h2>
        <Button size="small" onClick={() => open("resize")}>
          Resize
        </Button>
      </div>
      <Segmented
        label="Rules"
        value={ruleset}
        options={RULESETS}
        onChange={(id) => editor.set(["ruleset"], id)}
      />
      <FigureField
        label="Turn limit"
        value={Number(file.turnLimit ?? tables.rules.turnLimit)}
        min={1}
        max={MAX_TURNS}
        onChange={(limit) => editor.type(["turnLimit"], limit)}
      />
      <div class="editor-heading">
        <Checkbox
          label="Fog of war"
          value={Boolean(file.fog ?? tables.rules.fog)}
          onChange={(fog) => editor.set(["fog"], fog)}
        />
        <a href={`#/mods/${territoryMode.id}?ruleset=${encodeURIComponent(ruleset)}`}>
          {mods.length > 0 ? `Mods: ${mods.join(", ")}` : "No mods"}
        </a>
      </div>
      <Segmented
        label="Players"
        value={playersOf(file).length}
        options={PLAYER_CHOICES}
        onChange={(count) => editor.edit((now) => withPlayerCount(now, count))}
      />
      <Faults editor={editor} path={["players"]} />
      <ul class="editor-entries">
        {playersOf(file).map((_, player) => (
          <Player key={player} editor={editor} player={player} />
        ))}
      </ul>
      <Button onClick={() => open("text")}>Edit the file as text</Button>
      {dialog === "resize" && <ResizeDialog editor={editor} onClose={() => open(null)} />}
      {dialog === "text" && <TextDialog editor={editor} onClose={() => open(null)} />}
    </>
  );
}

function Player({ editor, player }: { readonly editor: Editor; readonly player: number }): VNode {
  const file = editor.file.value;
  const players = playersOf(file);
  const { gold = 0, team = NONE, faction = NONE }: JsonObject = players[player];
  const factions = Object.entries(editor.tables.factions ?? {}).map(([value, row]) => ({
    value,
    label: nameOf(value, row),
  }));
  const teams = [0, 1].map((value) => ({ value: `${value}`, label: `Team ${value + 1}` }));
  const set = (key: string, value: string | number | undefined, group?: string): void =>
    editor.edit((now) => withValue({ ...now, players }, ["players", player, key], value), group);
  const seats = seatsOf(file);
  return (
    <li class="editor-entry editor-sound">
      <fieldset class="field editor-player">
        <legend class="figure">
          <SideBadge player={player}>{playerName(player)}</SideBadge>
        </legend>
        <div class="editor-fields">
          <ChoiceField
            label="Played by"
            value={seats[player]}
            choices={SEATS}
            onChange={(seat) => editor.set(["seats"], seats.with(player, seat))}
          />
          <FigureField
            label="Gold"
            value={Number(gold)}
            min={0}
            max={MAX_GOLD}
            onChange={(amount) => set("gold", amount, `gold ${player}`)}
          />
          {players.length > 2 && (
            <ChoiceField
              label="Team"
              value={`${team}`}
              choices={[{ value: NONE, label: "Alone" }, ...teams]}
              onChange={(chosen) => set("team", chosen === NONE ? undefined : Number(chosen))}
            />
          )}
          {(factions.length > 0 || faction !== NONE) && (
            <ChoiceField
              label="Faction"
              value={`${faction}`}
              choices={[{ value: NONE, label: "None" }, ...factions]}
              onChange={(id) => set("faction", id || undefined)}
            />
          )}
          <Faults editor={editor} path={["players", player]} />
        </div>
      </fieldset>
    </li>
  );
}
