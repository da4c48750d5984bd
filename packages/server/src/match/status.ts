import { FIRST_PIECE } from "@salient/ecs-core";
import type { SeatStatus } from "@salient/runtime";
import type { Limits } from "../limits.ts";
import type { Audience } from "./audience.ts";
import type { HostedMatch } from "./hosted-match.ts";

export function describeSeats(hosted: HostedMatch, audience: Audience): SeatStatus[] {
  const active = hosted.match.activePlayers();
  return hosted.opening.seats.map((kind, player) => {
    const isOpen = hosted.seating.isOpen(player);
    return {
      kind,
      name: hosted.seating.nameOf(player),
      isOpen,
      isAway: kind === "human" && !isOpen && !audience.isPresent(player),
      isActive: active.includes(player),
      isReady: hosted.isReady(player),
    };
  });
}

/** A sentence, if the match has grown too large to go on. It can still be read. */
export function outgrownLimit(
  { match }: HostedMatch,
  journalBytes: number,
  limits: Limits,
): string | null {
  if (match.world.registry.size - FIRST_PIECE > limits.pieces) {
    return `The match has stopped: it has more than ${limits.pieces} pieces.`;
  }
  if (journalBytes > limits.journalBytes) {
    return `The match has stopped: its record is over ${limits.journalBytes} bytes.`;
  }
  return null;
}
