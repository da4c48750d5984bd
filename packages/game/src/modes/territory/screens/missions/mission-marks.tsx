import { useSignal } from "@preact/signals";
import { cellOf, type Tile } from "@salient/ecs-core";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { outlineOf } from "../../board/outline.ts";
import { hasMission, type MissionWorld, partsOf } from "../../missions/mission.ts";
import { survivorsOf } from "../../missions/pieces.ts";
import { type Region, regionOf, tilesOf } from "../../missions/places.ts";
import { objectivesFor } from "../../missions/report.ts";
import type { Hud } from "../hud.ts";
import type { BattleMap } from "../map/battle-map.ts";
import "./missions.css";

export interface MarksProps {
  readonly hud: Hud;
  readonly map: BattleMap;
}

/** Outlines the areas that have names, and stars the pieces that the open objectives speak of. */
export function MissionMarks({ hud, map }: MarksProps): VNode | null {
  return hasMission(hud.world) ? <Marks hud={hud} map={map} world={hud.world} /> : null;
}

function Marks({
  hud,
  map: { board },
  world,
}: MarksProps & { readonly world: MissionWorld }): VNode {
  const { viewer, isAnimating } = hud.session.view.value;
  const view = useSignal(board.camera.visible);
  useEffect(
    () =>
      board.camera.onChange(() => {
        view.value = board.camera.visible;
      }),
    [board],
  );
  const areas = useMemo(() => namedAreas(world), [world.mission]);
  const { zoom } = board.camera;
  const size = board.tileSize;
  const left = (x: number): number => x * size - view.value.x * zoom;
  const top = (y: number): number => y * size - view.value.y * zoom;
  // A star would run ahead of a unit that is still walking.
  const starred = starredTiles(world, viewer ?? undefined, isAnimating);
  return (
    <svg class="mission-marks" aria-hidden="true">
      {areas.map(({ name, region, outline }, index) => (
        <g key={index}>
          <path d={outline} transform={`translate(${left(0)} ${top(0)}) scale(${size})`} />
          <text
            x={left((region.left + region.right + 1) / 2)}
            y={top(region.top - region.radius)}
            dy="-0.35em"
          >
            {name}
          </text>
        </g>
      ))}
      {starred.map((tile) => {
        const [x, y] = cellOf(world.grid, tile);
        return (
          <text key={tile} x={left(x + 0.15)} y={top(y + 0.25)}>
            ★
          </text>
        );
      })}
    </svg>
  );
}

function namedAreas({
  mission,
  grid,
}: MissionWorld): { name: string; region: Region; outline: string }[] {
  return [...mission.areas].flatMap(([area, { name }]) => {
    const region = regionOf(mission, { area });
    return name && region
      ? [{ name, region, outline: outlineOf(grid, tilesOf(grid, region)) }]
      : [];
  });
}

function starredTiles(
  world: MissionWorld,
  viewer: number | undefined,
  isAnimating: boolean,
): Tile[] {
  const { Position, Speed } = world.components;
  const tiles = objectivesFor(world, viewer)
    .filter(({ status }) => status === "open")
    .map(({ index }) => world.mission.objectives[index])
    .flatMap(({ done, failed }) => [done, failed].flatMap(partsOf))
    .flatMap(({ lost, arrived, buildings }) => lost ?? arrived?.named ?? buildings?.named ?? [])
    .flatMap((name) => survivorsOf(world, name))
    .filter((piece) => !isAnimating || Speed.movement[piece] === 0)
    .map((piece) => Position.tile[piece]);
  return [...new Set(tiles)];
}
