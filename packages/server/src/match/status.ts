import type { SeatStatus } from "@salient/runtime";
import type { Limits } from "../limits.ts";
import type { Audience } from "./audience.ts";
import type { HostedMatch } from "./hosted-match.ts";

export function describeSeats(hosted: HostedMatch, audience: Audience): SeatStatus[] {
  const { seating, position } = hosted;
  return seating.kinds.map((kind, player) => ({
    kind,
    name: seating.members.get(player)?.name ?? null,
    team: position.teams[player],
    isOpen: seating.isOpen(player),
    isAway: seating.members.has(player) && !audience.isPresent(player),
    isActive: position.active.includes(player),
    isReady: hosted.isReady(player),
    hasResigned: hosted.hasResigned(player),
    hasForfeited: hosted.hasForfeited(player),
    wantsRematch: hosted.wantsRematch(player),
    graceMs: graceMs(hosted, audience, player),
  }));
}

/** Nobody loses a seat by being away while the match has no need of them. */
export function graceMs(hosted: HostedMatch, audience: Audience, player: number): number | null {
  const { seating } = hosted;
  const isAwaited = hosted.activePeople().includes(player) && !hosted.isReady(player);
  const isInLobby = hosted.turn === 1 && !seating.isFull;
  return seating.members.has(player) && (isAwaited || isInLobby) ? audience.graceMs(player) : null;
}

/** A sentence, if the match has grown too large to go on. It can still be read. */
export function outgrownLimit(
  { position }: HostedMatch,
  journalBytes: number,
  limits: Limits,
): string | null {
  if (position.pieces > limits.pieces) {
    return `The match has stopped: it has more than ${limits.pieces} pieces.`;
  }
  if (journalBytes > limits.journalBytes) {
    return `The match has stopped: its record is over ${limits.journalBytes} bytes.`;
  }
  return null;
}
