import {
  type BattleEvent,
  type Battlefield,
  buildingAt,
  type LedgerEntry,
  NO_ENTITY,
  type Tile,
} from "@salient/ecs-core";
import { THOUSANDTHS } from "@salient/runtime/kit";

/**
 * Books what each row cost, and the hit points that it really took. A tile's loss is shared among
 * those who fired on it, by the weight of their fire. A building is credited with its garrison's.
 */
export function ledger(world: Battlefield, events: readonly BattleEvent[]): LedgerEntry[] {
  const { units, buildings } = world.rules;
  const throughToUnits = new Map<Tile, number>();
  const throughToBuildings = new Map<Tile, number>();
  for (const event of events) {
    if (event.type === "stack-hit") throughToUnits.set(event.at, event.lost / event.incoming);
    if (event.type === "building-hit")
      throughToBuildings.set(event.at, event.lost / event.incoming || 0);
  }

  const shots = (from: Tile, owner: number, unitType: number, dealt: number): LedgerEntry[] => {
    const entry = {
      table: "units",
      row: units[unitType].id,
      spent: 0,
      damage: dealt / THOUSANDTHS,
    };
    const shelter = buildingAt(world, from);
    const { Owner, Building } = world.components;
    if (shelter === NO_ENTITY || Owner.player[shelter] !== owner) return [entry];
    return [entry, { ...entry, table: "buildings", row: buildings[Building.type[shelter]].id }];
  };

  return events.flatMap((event): LedgerEntry[] => {
    switch (event.type) {
      case "recruited":
        return [purchase("units", units[event.unitType])];
      case "built":
        return [purchase("buildings", buildings[event.buildingType], event.price)];
      case "died":
        return [{ table: "units", row: units[event.unitType].id, spent: 0, damage: 0, lost: 1 }];
      case "fired": {
        const { targets, share, shares } = event;
        const dealt = targets.reduce(
          (sum, at, index) => sum + (shares?.[index] ?? share) * (throughToUnits.get(at) ?? 0),
          0,
        );
        return shots(event.from, event.owner, event.unitType, dealt);
      }
      case "besieged": {
        const through = throughToBuildings.get(event.at) ?? 0;
        return shots(event.from, event.owner, event.unitType, event.damage * through);
      }
      default:
        return [];
    }
  });
}

function purchase(
  table: string,
  { id, cost }: { id: string; cost: number | null },
  price = cost,
): LedgerEntry {
  return { table, row: id, spent: price ?? 0, damage: 0 };
}
