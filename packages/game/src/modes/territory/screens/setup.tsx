import {
  Button,
  Checkbox,
  NumberField,
  onDemand,
  Segmented,
  Select,
  type SetupProps,
} from "@salient/shell";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../name-of.ts";
import { TURN_MS } from "../pace.ts";
import { MAX_TURNS, PLAYER_COUNTS } from "../schema/limits.ts";
import type { TerritorySetup } from "../schema/setup.ts";
import { styleRows } from "../schema/tables.ts";
import type { TerritoryTypes } from "../types.ts";
import { MapPreview } from "./map-preview.tsx";
import { counted, playerName } from "./words.ts";
import "./setup.css";

type Props = SetupProps<TerritoryTypes>;
type Player = NonNullable<TerritorySetup["players"]>[number];

const NO_FACTION = "";
const SIDES = [24, 32, 40, 56, 72, 96];
const MINUTE_MS = 60_000;

const MapList = onDemand(async () => (await import("./map-list.tsx")).MapList);
const MapTitle = onDemand(async () => (await import("./map-list.tsx")).MapTitle);

export function Setup(props: Props): VNode {
  const { tables, setup, onChange } = props;
  const [showsMaps, showMaps] = useState(false);
  const turnLimit = setup.turnLimit ?? tables.rules.turnLimit;
  const minutes = Math.max(1, Math.ceil((turnLimit * TURN_MS) / MINUTE_MS));
  const change = (changes: TerritorySetup): void => onChange({ ...setup, ...changes });
  return (
    <div class="territory-setup">
      <div role="img" aria-label="The map of this match">
        <MapPreview {...props} />
      </div>
      <div class="stack">
        {setup.map && <MapTitle setup={setup} />}
        <Button onClick={() => showMaps(true)}>Skirmish maps</Button>
        {setup.map ? (
          <Button icon="dice" onClick={() => onChange(keptFrom(setup))}>
            Generate a map
          </Button>
        ) : (
          <Generator {...props} />
        )}
        <Teams {...props} />
        <Factions {...props} />
        <Checkbox
          label="Fog of war"
          value={setup.fog ?? tables.rules.fog ?? false}
          onChange={(fog) => change({ fog })}
        />
        <NumberField
          label="Turn limit"
          value={turnLimit}
          min={1}
          max={MAX_TURNS}
          hint={`At most ${counted(minutes, "minute")} at normal speed.`}
          onChange={(limit) => change({ turnLimit: limit })}
        />
        {!setup.map && (
          <p class="muted">Every side gets the same land, turned around the middle of the map.</p>
        )}
      </div>
      {showsMaps && (
        <MapList
          {...props}
          onChange={(map) => onChange({ ...map, ...keptFrom(setup) })}
          onClose={() => showMaps(false)}
        />
      )}
    </div>
  );
}

/** What is the player's choice on any map. */
function keptFrom({ turnLimit }: TerritorySetup): TerritorySetup {
  return turnLimit === undefined ? {} : { turnLimit };
}

function Generator({ tables, setup, onChange }: Props): VNode {
  const { mapWidth, mapHeight } = tables.rules;
  const size = setup.size ?? [mapWidth, mapHeight];
  const sizes = new Map(
    [...SIDES.map((side) => [side, side] as const), [mapWidth, mapHeight] as const, size]
      .sort((a, b) => a[0] * a[1] - b[0] * b[1])
      .map((choice) => [choice.join(" × "), choice]),
  );
  const styles = Object.entries(styleRows(tables));
  const change = (changes: TerritorySetup): void => onChange({ ...setup, ...changes });
  return (
    <>
      <Select
        label="Map style"
        value={setup.style ?? styles[0][0]}
        options={styles.map(([id, row]) => ({ value: id, label: nameOf(id, row) }))}
        onChange={(style) => change({ style })}
      />
      <Select
        label="Map size"
        value={size.join(" × ")}
        options={[...sizes.keys()].map((label) => ({ value: label, label }))}
        onChange={(label) => change({ size: sizes.get(label) })}
      />
      <Segmented
        label="Players"
        value={setup.players?.length ?? PLAYER_COUNTS[0]}
        options={PLAYER_COUNTS.map((count) => ({ value: count, label: String(count) }))}
        onChange={(count) => change({ players: withoutTeams(setup, count) })}
      />
    </>
  );
}

function withoutTeams({ players }: TerritorySetup, count: number): Player[] {
  return Array.from({ length: count }, (_, side) => {
    const { team: _team, ...rest } = players?.[side] ?? {};
    return rest;
  });
}

/** With more than two sides, every way to split them in two. */
function Teams({ setup, onChange }: Props): VNode | null {
  const { players = [] } = setup;
  if (players.length <= 2) return null;
  const sides = [...players.keys()];
  // A split is a number with a bit for each side in the first side's team. 0 is no split.
  const isIn = (split: number, side: number): boolean => (split & (1 << side)) > 0;
  const splits = Array.from({ length: 2 ** (sides.length - 1) - 1 }, (_, place) => 2 * place + 1);
  const label = (split: number): string => {
    const names = sides.filter((side) => isIn(split, side)).map(playerName);
    return names.length > 1 ? names.join(" + ") : `All against ${names[0]}`;
  };
  const hasTeams = players.some(({ team }) => team !== undefined);
  const present = sides.reduce(
    (bits, side) => bits | (Number(players[side].team === players[0].team) << side),
    0,
  );
  const choose = (split: number): void => {
    const teamed = withoutTeams(setup, sides.length).map((player, side) =>
      split === 0 ? player : { ...player, team: Number(!isIn(split, side)) },
    );
    onChange({ ...setup, players: teamed });
  };
  return (
    <Select
      label="Teams"
      value={hasTeams ? present : 0}
      options={[
        { value: 0, label: "All against all" },
        ...splits.map((split) => ({ value: split, label: label(split) })),
      ]}
      onChange={choose}
    />
  );
}

/** A choice for each side, where the tables have factions. */
function Factions({ tables, setup, onChange }: Props): VNode[] {
  const factions = Object.entries(tables.factions ?? {});
  if (factions.length === 0) return [];
  const players = setup.players ?? Array.from({ length: PLAYER_COUNTS[0] }, (): Player => ({}));
  const options = [
    { value: NO_FACTION, label: "None: every unit and building" },
    ...factions.map(([id, row]) => ({ value: id, label: nameOf(id, row) })),
  ];
  return players.map(({ faction = NO_FACTION, ...rest }, side) => (
    <Select
      key={side}
      label={`${playerName(side)}'s faction`}
      value={faction}
      options={options}
      onChange={(id) =>
        onChange({
          ...setup,
          players: players.with(side, id === NO_FACTION ? rest : { ...rest, faction: id }),
        })
      }
    />
  ));
}
