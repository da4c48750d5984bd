import { Match } from "@salient/ecs-core";
import { pawnsView } from "../describe.ts";
import { firefightMode } from "../mode.ts";

const laser = { name: "Laser", damage: 1, accuracy: 0, shots: 1, range: 20 };

/** The default tables and a weapon that never strays, with these rows put in. */
export function tablesWith(rows = {}) {
  const tables = structuredClone(firefightMode.defaultTables);
  tables.weapons.laser = laser;
  for (const [name, table] of Object.entries(rows)) Object.assign(tables[name], table);
  return firefightMode.schemas.tables.parse(JSON.parse(JSON.stringify(tables)));
}

export function start(setup = {}, { seed = 1, rows } = {}) {
  const config = {
    tables: tablesWith(rows),
    setup: firefightMode.schemas.setup.parse(setup),
    seed,
  };
  return new Match(firefightMode, config);
}

/** A match on a drawn map. Each team is a list of cells or of pawns; ids count from 1. */
export function skirmish(map, teams, options) {
  const pawn = (entry) => ({ weapon: "laser", ...(Array.isArray(entry) ? { at: entry } : entry) });
  return start({ map, teams: teams.map((team) => ({ pawns: team.map(pawn) })) }, options);
}

export const fire = (pawn, at) => ({ order: "fire", pawn, at });
export const move = (pawn, to) => ({ order: "move", pawn, to });

/** Plays a round, in which each order is given by its pawn's team and must be accepted. */
export function round(match, ...orders) {
  for (const order of orders) {
    const { team } = pawnsView(match.world).find(({ id }) => id === order.pawn);
    const refusal = match.submit(team, order);
    if (refusal) throw new Error(refusal.reason);
  }
  return match.endTurn({ events: true }).events.filter(({ type }) => type !== "round-over");
}

export function positions(match) {
  return Object.fromEntries(pawnsView(match.world).map(({ id, at }) => [id, at]));
}
