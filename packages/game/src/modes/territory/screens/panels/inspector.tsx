import {
  buildingAt,
  buildingTypeOf,
  capacityAt,
  cellOf,
  defenceAt,
  NO_ENTITY,
  occupantAt,
  reachFrom,
  type Tile,
  terrainAt,
  unitsAt,
} from "@salient/ecs-core";
import { SideBadge } from "@salient/shell";
import type { VNode } from "preact";
import { byType, firepower } from "../command/pieces.ts";
import type { Hud } from "../hud.ts";
import { activityOf, captureFacts, headline, terrainFacts } from "../insight/tile-facts.ts";
import type { BattleMap } from "../map/battle-map.ts";
import { playerName, points } from "../words.ts";
import * as icons from "./icons.ts";
import { buildingStats, Portrait, Stats } from "./parts.tsx";
import "./inspector.css";

/** Where it stands in a small window: CSS pixels from the right, and a share from the top. */
const CORNER = { width: 300, top: 0.45 };

interface TileProps {
  readonly hud: Hud;
  readonly tile: Tile;
}

/** Explains the tile under the pointer, and the order that pointing there would give. */
export function Inspector({
  hud,
  map,
}: {
  readonly hud: Hud;
  readonly map: BattleMap | null;
}): VNode {
  const tile = hud.commander.pointed.value;
  const spot = tile !== null && map?.board.clientOf(cellOf(hud.world.grid, tile));
  const dodges = Boolean(
    spot && spot.x > innerWidth - CORNER.width && spot.y > innerHeight * CORNER.top,
  );
  const isRead = hud.device.value === "keyboard";
  return (
    <section
      class="territory-inspector"
      data-dodges={dodges}
      aria-label="Tile"
      aria-live={isRead ? "polite" : "off"}
    >
      {tile !== null && (
        <div class="territory-plate">
          <OrderFacts hud={hud} />
          <StackFacts hud={hud} tile={tile} />
          <BuildingFacts hud={hud} tile={tile} />
          <p class="muted">
            <b>{terrainAt(hud.world, tile).name}</b> {terrainFacts(terrainAt(hud.world, tile))}
          </p>
        </div>
      )}
    </section>
  );
}

function OrderFacts({ hud }: { readonly hud: Hud }): VNode | null {
  const preview = hud.preview.value;
  const title = preview && headline(hud.world, preview);
  if (!preview || !title) return null;
  const { refusal, verdict, claim } = preview;
  return (
    <div data-tone={refusal ? "bad" : verdict?.tone}>
      <h2>{title}</h2>
      {refusal && <p>{refusal.reason}</p>}
      {claim > 0 && <p>Adds {claim} to your territory.</p>}
      {verdict && <p>{verdict.sentences.join(" ")}</p>}
    </div>
  );
}

function StackFacts({ hud: { world, session, commander }, tile }: TileProps): VNode | null {
  const units = unitsAt(world, tile);
  if (units.length === 0) return null;
  const owner = occupantAt(world, tile);
  const hp = units.reduce((sum, unit) => sum + world.components.Health.hp[unit], 0);
  const reach = Math.max(...units.map((unit) => reachFrom(world, unit, tile)));
  return (
    <div>
      <h2>
        <SideBadge player={owner}>{playerName(owner)} troops</SideBadge>
        <small class="muted">
          {units.length} of {capacityAt(world, tile, owner)}
        </small>
      </h2>
      <ul>
        {byType(world, units).map(([row, { length }]) => (
          <li key={row}>
            <Portrait tables={session.config.tables} of={world.rules.units[row]} side={owner} />
            {length} × {world.rules.units[row].name}
          </li>
        ))}
      </ul>
      <Stats
        stats={[
          [icons.health, "health", points(hp)],
          [icons.damage, "damage", points(firepower(world, units))],
          [icons.reach, "reach", String(reach)],
          [icons.defence, "defence, dug in", points(defenceAt(world, tile, owner, units.length))],
        ]}
      />
      {owner === commander.player && <p>{activityOf(world, units)}</p>}
    </div>
  );
}

function BuildingFacts({ hud: { world, session }, tile }: TileProps): VNode | null {
  const building = buildingAt(world, tile);
  if (building === NO_ENTITY) return null;
  const type = buildingTypeOf(world, building);
  const owner = world.components.Owner.player[building];
  return (
    <div>
      <h2>
        <Portrait tables={session.config.tables} of={type} side={owner} />
        {type.name}
        <small class="muted">{playerName(owner)}</small>
      </h2>
      <Stats stats={buildingStats(type, world.components.Health.hp[building])} />
      <p>{captureFacts(world, building)}</p>
    </div>
  );
}
