import { Match } from "@salient/ecs-core";
import { campaign } from "../mode.ts";

/** The default tables, with these rows put in. */
export function tablesWith(rows = {}) {
  const tables = structuredClone(campaign.defaultTables);
  for (const [name, table] of Object.entries(rows)) Object.assign(tables[name], table);
  return campaign.schemas.tables.parse(JSON.parse(JSON.stringify(tables)));
}

export function start(setup = {}, { seed = 1, rows } = {}) {
  const config = { tables: tablesWith(rows), setup: campaign.schemas.setup.parse(setup), seed };
  return new Match(campaign, config);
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
  return campaign.describe(match.world).characters.filter((each) => each.owner === owner);
}
