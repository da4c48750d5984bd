import { Segmented, type SetupProps, SideBadge } from "@salient/shell";
import { PictureChoice, type PictureOption } from "@salient/shell/board";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { pickMap } from "../rules/choose-map.ts";
import { createBattlefield } from "../rules/setup.ts";
import { usualTeam } from "../rules/teams.ts";
import type { FirefightTypes } from "../rules/world.ts";
import { MIN_TEAMS, type Tables } from "../schema.ts";
import { thumbnailOf } from "./art/yard.ts";
import { Loadout } from "./loadout.tsx";
import { playerName } from "./words.ts";

export function Setup({ tables, setup, seed, onChange }: SetupProps<FirefightTypes>): VNode {
  const options = useMemo(() => mapOptions(tables), [tables]);
  const teams = setup.teams ?? [{}, {}];
  const isListed = typeof setup.map === "string" && Object.hasOwn(tables.maps, setup.map);
  const map = isListed ? String(setup.map) : pickMap(tables, MIN_TEAMS, seed);
  const { spawns } = tables.maps[map];
  const setTeams = (count: number): void =>
    onChange({ map, teams: Array.from({ length: count }, (_, team) => teams[team] ?? {}) });
  const setWeapons = (team: number, weapons: readonly string[]): void =>
    onChange({ map, teams: teams.with(team, { pawns: weapons.map((weapon) => ({ weapon })) }) });
  const counts = spawns.map((_, team) => team + 1).filter((count) => count >= MIN_TEAMS);
  return (
    <div class="stack">
      <PictureChoice
        label="Map"
        value={map}
        options={options}
        onChange={(id) =>
          onChange({ map: id, teams: teams.slice(0, tables.maps[id].spawns.length) })
        }
      />
      {counts.length > 1 && (
        <Segmented
          label="Teams"
          value={teams.length}
          options={counts.map((value) => ({ value, label: String(value) }))}
          onChange={setTeams}
        />
      )}
      <div class="firefight-loadouts">
        {teams.slice(0, spawns.length).map(({ pawns }, team) => {
          const room = spawns[team].length;
          const weapons = pawns?.map(({ weapon }) => weapon) ?? usualTeam(tables, room);
          return (
            <section key={team} aria-label={playerName(team)}>
              <h2>
                <SideBadge player={team}>{playerName(team)}</SideBadge>{" "}
                <span class="muted">
                  {weapons.length} of {room} pawns
                </span>
              </h2>
              <Loadout
                {...{ tables, team, weapons, room }}
                onChange={(chosen) => setWeapons(team, chosen)}
              />
            </section>
          );
        })}
      </div>
    </div>
  );
}

function mapOptions(tables: Tables): PictureOption<string>[] {
  return Object.entries(tables.maps).map(([map, { name, spawns }]) => ({
    value: map,
    label: name,
    frame: thumbnailOf(createBattlefield(tables, tables.maps[map], spawns.length, 0)),
  }));
}
