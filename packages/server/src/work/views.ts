// Sets a `Match` to a position, or to what one seat may know of it.
import { isDeepStrictEqual } from "node:util";
import { Match, NOBODY } from "@salient/ecs-core";
import type { Position, Stance } from "./position.ts";

/** For each match, the one in which each viewer's view is kept, and the hash that it is a view of. */
const views = new WeakMap<Match, Map<number | null, { view: Match; hash: string }>>();

export function goTo(match: Match, { snapshot, hash }: Position): Match {
  if (match.hash() !== hash) match.restore(snapshot, []);
  return match;
}

/** A match that holds no more of the position than the player may know. */
export function viewOf(match: Match, position: Position, player: number | null): Match {
  const { mode, config } = match;
  if (!mode.conceal) return goTo(match, position);
  const kept = views.get(match) ?? new Map();
  const { view, hash } = kept.get(player) ?? { view: new Match(mode, config) };
  if (hash !== position.hash) {
    view.restore(position.snapshot, []);
    mode.conceal(view.world, player ?? NOBODY);
    views.set(match, kept.set(player, { view, hash: position.hash }));
  }
  return view;
}

/** What the seat's own client plays on: its view under fog, and otherwise the whole, in lockstep. */
export function replicaOf(match: Match, { position, player }: Stance): Match {
  return position.hasFog ? viewOf(match, position, player) : goTo(match, position);
}

/** They are applied to the view, so that an order which can be taken back scouts nothing. */
export function withPending(match: Match, { player, pending }: Stance): Match {
  if (player === null || isDeepStrictEqual(match.pendingOrders(player), pending)) return match;
  while (match.undo(player));
  for (const order of pending) match.submit(player, order);
  return match;
}
