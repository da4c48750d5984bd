// What lets this browser return to its seats.
import * as z from "zod";
import { storedSignal } from "../settings/stored-signal.ts";

const KEPT_TICKETS = 50;

const ticketSchema = z.object({
  matchId: z.string(),
  mode: z.string(),
  player: z.int(),
  token: z.string(),
  /** When the seat was taken. */
  since: z.number(),
  /** The match has ended, and its replay has been kept. */
  isOver: z.boolean().optional(),
});

export type Ticket = z.infer<typeof ticketSchema>;

/** The newest first. */
export const tickets = storedSignal<readonly Ticket[]>(
  "tickets",
  (stored) => z.array(ticketSchema).safeParse(stored).data ?? [],
);

export const playerName = storedSignal("name", (stored) =>
  typeof stored === "string" ? stored : "",
);

/** It takes the place of any other for the same seat. */
export function keepTicket(ticket: Omit<Ticket, "since">): void {
  const isForSeat = ({ matchId, player }: Ticket): boolean =>
    matchId === ticket.matchId && player === ticket.player;
  if (tickets.value.find(isForSeat)?.token === ticket.token) return;
  const others = tickets.value.filter((other) => !isForSeat(other));
  tickets.value = [{ ...ticket, since: Date.now() }, ...others].slice(0, KEPT_TICKETS);
}

export function isOpenTicket({ isOver }: Ticket): boolean {
  return !isOver;
}

export function markOver(matchId: string): void {
  tickets.value = tickets.value.map((ticket) =>
    ticket.matchId === matchId ? { ...ticket, isOver: true } : ticket,
  );
}

export function dropTicket({ matchId, token }: Pick<Ticket, "matchId" | "token">): void {
  tickets.value = tickets.value.filter(
    (ticket) => ticket.matchId !== matchId || ticket.token !== token,
  );
}

/** The address of one seat. It is no secret, and lets two tabs of a browser hold two seats. */
export function seatAddress(matchId: string, player: number): string {
  return `/join/${matchId}?seat=${player}`;
}

/** An address that hands a seat to whichever browser opens it. */
export function tokenAddress(matchId: string, token: string): string {
  return `/join/${matchId}?token=${token}`;
}

/** The token of the seat that an address names, or else of the first that this browser took. */
export function tokenFor(matchId: string, seat: string | null): string | undefined {
  const held = tickets.value.filter((ticket) => ticket.matchId === matchId);
  return held.findLast(({ player }) => seat === null || seat === String(player))?.token;
}
