import { setTimeout as sleep } from "node:timers/promises";
import { createRandom, type Json, type Random, randomFraction } from "@salient/ecs-core";
import type { Replay } from "@salient/game";
import { Player } from "./player.ts";
import { compareOrders, percentile } from "./tally.ts";

export interface LoadPlan {
  readonly matches: number;
  readonly seconds: number;
  readonly turnMs: number;
  /** Each player's mean time between orders. */
  readonly orderMs: number;
  readonly fog?: boolean;
}

export interface LoadResult {
  readonly turns: number;
  readonly acknowledged: number;
  readonly refused: number;
  /** Never answered, or acknowledged and then missing from the match. */
  readonly lost: number;
  readonly repeated: number;
  readonly drifts: number;
  readonly ackMs: { readonly median: number; readonly p99: number; readonly max: number };
}

interface Table {
  readonly path: string;
  readonly tokens: readonly string[];
  readonly players: readonly Player[];
}

/** For any one request, and for the last answers of a run. */
const PATIENCE_MS = 30_000;
const POLL_MS = 50;

/** Plays two-player Territory matches on a server for a time, and then audits their orders. */
export async function runLoad(url: string, plan: LoadPlan): Promise<LoadResult> {
  const tables: Table[] = [];
  try {
    for (let seed = 0; seed < plan.matches; seed++) tables.push(await openTable(url, seed, plan));
    const end = performance.now() + plan.seconds * 1000;
    await Promise.all(tables.map((table, seed) => play(table, plan, end, createRandom(seed))));
    const players = tables.flatMap((table) => table.players);
    const unanswered = (): number => sum(players, (player) => player.unanswered);
    while (unanswered() > 0 && performance.now() < end + PATIENCE_MS) await sleep(POLL_MS);
    const audits = [];
    for (const table of tables) audits.push(await audit(table));
    const waits = players.flatMap((player) => player.waits);
    const [median, p99, max] = [50, 99, 100].map((percent) => percentile(waits, percent));
    return {
      turns: sum(audits, ({ turns }) => turns),
      acknowledged: waits.length,
      refused: sum(players, ({ refused }) => refused),
      lost: unanswered() + sum(audits, ({ lost }) => lost),
      repeated: sum(audits, ({ repeated }) => repeated),
      drifts: sum(players, ({ drifts }) => drifts),
      ackMs: { median, p99, max },
    };
  } finally {
    for (const player of tables.flatMap(({ players }) => players)) player.close();
  }
}

async function openTable(url: string, seed: number, { turnMs, fog }: LoadPlan): Promise<Table> {
  const request = { mode: "territory", seed, setup: { fog }, turnMs, isPaused: true };
  const { id } = await call<{ id: string }>(`${url}api/matches`, request);
  const path = `${url}api/matches/${id}`;
  const join = async (): Promise<string> =>
    (await call<{ token: string }>(`${path}/join`, {})).token;
  const tokens = [await join(), await join()];
  const players = tokens.map((token) => new Player(`${path.replace("http", "ws")}/socket`, token));
  await Promise.all(players.map((player) => player.ready(AbortSignal.timeout(PATIENCE_MS))));
  return { path, tokens, players };
}

/** Orders go out on their own schedule, answered or not, so a slow server cannot thin them out. */
async function play(
  { players }: Table,
  plan: LoadPlan,
  end: number,
  random: Random,
): Promise<void> {
  await sleep(randomFraction(random) * plan.turnMs);
  players[0].client.setPaused(false);
  await Promise.all(
    players.map(async (player) => {
      while (performance.now() < end) {
        player.act(random);
        await sleep(2 * plan.orderMs * randomFraction(random));
      }
    }),
  );
}

async function audit({
  path,
  tokens,
  players,
}: Table): Promise<Pick<LoadResult, "turns" | "lost" | "repeated">> {
  await call(`${path}/clock`, { id: "audit", turn: 1, isPaused: true }, tokens[0]);
  type Seat = { pending: Json[]; phase: string; turn: number };
  const ends = await Promise.all(tokens.map((token) => call<Seat>(path, undefined, token)));
  // Under fog there is no replay before the end.
  if (ends[0].phase !== "over") await call(`${path}/resign`, {}, tokens[0]);
  const { turns } = await call<Replay>(`${path}/replay`);
  const played = turns.flatMap(({ orders }) => orders);
  const seats = players.map(({ acknowledged }, seat) => {
    const own = played.filter(({ player }) => player === seat).map(({ order }) => order);
    return compareOrders(acknowledged, [...own, ...ends[seat].pending]);
  });
  return {
    turns: ends[0].turn - 1,
    lost: sum(seats, ({ lost }) => lost),
    repeated: sum(seats, ({ repeated }) => repeated),
  };
}

async function call<Answer>(address: string, body?: object, token?: string): Promise<Answer> {
  const response = await fetch(address, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (!response.ok) throw new Error(`${address} answered ${await response.text()}`);
  return response.json();
}

function sum<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((total, item) => total + figure(item), 0);
}
