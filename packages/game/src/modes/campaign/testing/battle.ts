import { Match } from "@salient/ecs-core";
import { campaignMode } from "../mode.ts";

/** The default tables, with these rows put in. */
export function tablesWith(rows = {}) {
  const tables = structuredClone(campaignMode.defaultTables);
  for (const [name, table] of Object.entries(rows)) Object.assign(tables[name], table);
  return campaignMode.schemas.tables.parse(JSON.parse(JSON.stringify(tables)));
}

export function start(setup = {}, { seed = 1, rows } = {}) {
  const config = { tables: tablesWith(rows), setup: campaignMode.schemas.setup.parse(setup), seed };
  return new Match(campaignMode, config);
}

export const one = (kind, at, figures = {}) => ({ class: kind, at, ...figures });
export const move = (from, to) => ({ order: "move", from, to });
export const attack = (from, at) => ({ order: "attack", from, at });

/** Plays an order, which must be accepted, for the side to move. */
export function play(match, order) {
  const refusal = match.submit(match.activePlayers()[0], order);
  if (refusal) throw new Error(refusal.reason);
  return match.endTurn({ events: true }).events;
}

export function characters(match, owner) {
  return campaignMode.describe(match.world).characters.filter((each) => each.owner === owner);
}
