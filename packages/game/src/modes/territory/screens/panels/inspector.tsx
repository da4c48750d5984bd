import {
  buildingAt,
  buildingTypeOf,
  capacityAt,
  cellOf,
  defenceAt,
  type Entity,
  NO_ENTITY,
  occupantAt,
  reachFrom,
  type Tile,
  terrainAt,
  unitsAt,
} from "@salient/ecs-core";
import { IconButton, SideBadge } from "@salient/shell";
import type { VNode } from "preact";
import { terrainRows } from "../../schema/tables.ts";
import { firepower } from "../command/firepower.ts";
import { byType } from "../command/pieces.ts";
import { isEnemy, isFriend } from "../command/sides.ts";
import type { Hud } from "../hud.ts";
import { counterTo } from "../insight/counters.ts";
import {
  activityOf,
  captureFacts,
  headline,
  siteFact,
  stateFacts,
  terrainFacts,
} from "../insight/tile-facts.ts";
import { battleFacts, buildingFacts, classFactsOn } from "../insight/trait-facts.ts";
import type { BattleMap } from "../map/battle-map.ts";
import { playerName, points, roughly } from "../words.ts";
import * as icons from "./icons.ts";
import { buildingStats, byFigures, ownFigures, Portrait, Stats, unitStats } from "./parts.tsx";
import { Description, UnitList } from "./unit-sheet.tsx";
import "./inspector.css";

/** Where it stands in a small window: CSS pixels from the right, and a share from the top. */
const CORNER = { width: 300, top: 0.5 };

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
      data-device={hud.device.value}
      aria-label="Tile"
      aria-live={isRead ? "polite" : "off"}
    >
      {tile !== null && (
        <div class="territory-plate">
          <OrderFacts hud={hud} />
          <StackFacts hud={hud} tile={tile} />
          <Counter hud={hud} tile={tile} />
          <BuildingFacts hud={hud} tile={tile} />
          <p class="muted">
            <b>{terrainAt(hud.world, tile).name}</b> {terrainFacts(terrainAt(hud.world, tile))}{" "}
            <Description
              text={
                terrainRows(hud.session.config.tables)[terrainAt(hud.world, tile).id].description
              }
            />{" "}
            {classFactsOn(hud.world, hud.world.components.Terrain.kind[tile]).join(" ")}
          </p>
        </div>
      )}
      {tile !== null && hud.device.value === "touch" && (
        <IconButton
          icon="close"
          label="Close"
          size="small"
          variant="ghost"
          onClick={() => {
            hud.commander.pointed.value = null;
          }}
        />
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

function StackFacts({ hud, tile }: TileProps): VNode | null {
  const { world, commander } = hud;
  const units = unitsAt(world, tile);
  if (units.length === 0) return null;
  const owner = occupantAt(world, tile);
  const hp = units.reduce((sum, unit) => sum + world.components.Health.hp[unit], 0);
  const reach = Math.max(...units.map((unit) => reachFrom(world, unit, tile)));
  const [[row], ...otherTypes] = byType(world, units);
  const facts = [
    ...(isFriend(world, commander.player, owner) ? [activityOf(world, units)] : []),
    ...stateFacts(world, units),
    ...(otherTypes.length === 0 ? battleFacts(world, row) : []),
  ];
  return (
    <div>
      <h2>
        <SideBadge player={owner}>
          {playerName(owner)}{" "}
          {owner !== commander.player && isFriend(world, commander.player, owner)
            ? "allies"
            : "troops"}
        </SideBadge>
        <small class="muted">
          {units.length} of {capacityAt(world, tile, owner)}
        </small>
      </h2>
      <ul>
        {byFigures(world, units).map((party) => (
          <Party key={party[0]} hud={hud} units={party} />
        ))}
      </ul>
      <Stats
        stats={[
          [icons.health, "health", roughly(hp)],
          [icons.damage, "damage", points(firepower(world, units))],
          [icons.reach, "reach", String(reach)],
          [icons.defence, "defence at rest", points(defenceAt(world, tile, owner, units.length))],
        ]}
      />
      {facts.length > 0 && <p>{facts.join(" ")}</p>}
    </div>
  );
}

/** Units that are alike. Their figures are told where they are not those of their type. */
function Party({ hud, units }: { readonly hud: Hud; readonly units: readonly Entity[] }): VNode {
  const { world, session } = hud;
  const { Unit, Owner } = world.components;
  const type = world.rules.units[Unit.type[units[0]]];
  const usual = unitStats(type);
  const own = unitStats(ownFigures(world, units[0])).filter(
    ([, , value], place) => value !== usual[place][2],
  );
  return (
    <li>
      <Portrait tables={session.config.tables} of={type} side={Owner.player[units[0]]} />
      {units.length} × {type.name}
      {own.length > 0 && <Stats stats={own} />}
    </li>
  );
}

/** What to recruit against an enemy stack. */
function Counter({ hud, tile }: TileProps): VNode | null {
  const { world, commander } = hud;
  const { player } = commander;
  const units = unitsAt(world, tile);
  if (player === null || !isEnemy(world, player, occupantAt(world, tile))) return null;
  const row = counterTo(world, player, units);
  return row === undefined ? null : (
    <UnitList hud={hud} tone="good" label="Counter with" rows={[row]} />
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
      <p>
        {[
          session.config.tables.buildings[type.id].description,
          siteFact(world, building),
          ...buildingFacts(world, world.components.Building.type[building]),
          captureFacts(world, building),
        ].join(" ")}
      </p>
    </div>
  );
}
