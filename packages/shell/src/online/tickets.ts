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

export function keepTicket(ticket: Omit<Ticket, "since">): void {
  tickets.value = [{ ...ticket, since: Date.now() }, ...tickets.value].slice(0, KEPT_TICKETS);
}

export function markOver(matchId: string): void {
  tickets.value = tickets.value.map((ticket) =>
    ticket.matchId === matchId ? { ...ticket, isOver: true } : ticket,
  );
}

export function dropTicket({ token }: Ticket): void {
  tickets.value = tickets.value.filter((ticket) => ticket.token !== token);
}

/** The address of one seat. It is no secret, and lets two tabs of a browser hold two seats. */
export function seatAddress(matchId: string, player: number): string {
  return `/join/${matchId}?seat=${player}`;
}

/** The token of the seat that an address names, or else of the first that this browser took. */
export function tokenFor(matchId: string, seat: string | null): string | undefined {
  const held = tickets.value.filter((ticket) => ticket.matchId === matchId);
  return held.findLast(({ player }) => seat === null || seat === String(player))?.token;
}
