// What lets this browser return to its seats.
import * as z from "zod";
import { storedSignal } from "../settings/stored-signal.ts";

const KEPT_TICKETS = 20;

const ticketSchema = z.object({
  matchId: z.string(),
  mode: z.string(),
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

export function keepTicket(matchId: string, mode: string, token: string): void {
  const ticket = { matchId, mode, token, since: Date.now() };
  tickets.value = [ticket, ...tickets.value].slice(0, KEPT_TICKETS);
  tokenFor(matchId, token);
}

export function markOver(matchId: string): void {
  tickets.value = tickets.value.map((ticket) =>
    ticket.matchId === matchId ? { ...ticket, isOver: true } : ticket,
  );
}

export function dropTickets(matchId: string): void {
  tickets.value = tickets.value.filter((ticket) => ticket.matchId !== matchId);
}

/** The token that this tab plays a match with. Each tab keeps to its own, so two can hold two seats. */
export function tokenFor(matchId: string, chosen?: string): string | undefined {
  const key = `salient.seat.${matchId}`;
  const stored = tickets.value.find((ticket) => ticket.matchId === matchId)?.token;
  try {
    const token = chosen ?? sessionStorage.getItem(key) ?? stored;
    if (token) sessionStorage.setItem(key, token);
    return token;
  } catch {
    return chosen ?? stored;
  }
}
