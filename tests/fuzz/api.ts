import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listen } from "../../packages/cli/src/web/listen.ts";
import { createMatchServer } from "../../packages/server/src/server.ts";
import { Archive } from "../../packages/server/src/storage/archive.ts";
import { step, survey, think } from "../../packages/server/src/work/jobs.ts";
import { mutateFile } from "./mutate.ts";
import { checkMessage } from "./outcomes.ts";

const TURNS = 2;

/** Sends spoilt bodies to a server of its own, on loopback, and then plays what the server took. */
export async function fuzzApi(sample, dice, count) {
  const folder = await mkdtemp(join(tmpdir(), "salient-fuzz-"));
  const faults = [];
  const server = await createServer(folder, faults);
  try {
    const call = callerOf(await listen(server.http, { host: "127.0.0.1", port: 0 }), faults);
    const outcomes = [];
    const matches = [await host(call, JSON.stringify(creationOf(sample)))];
    while (outcomes.length < count) {
      const [method, path, good, token] = dice.pick(requestsFor(sample, matches[0], dice));
      const body = mutateFile(good, dice);
      const isNew = path.endsWith("matches");
      const taken = isNew ? await host(call, body, path) : await call(method, path, body, token);
      if (isNew && taken) matches.push(taken);
      outcomes.push(taken ? "played" : "refused");
    }
    for (const match of matches) await playOn(call, match);
    return outcomes;
  } finally {
    await server.close();
    await rm(folder, { recursive: true, force: true });
  }
}

/** Its jobs run on this thread, where the server would report their crashes as a match too large. */
async function createServer(folder, faults) {
  const log = (message, cause) => faults.push(`${message} ${cause?.stack ?? ""}`);
  const watched = (job) => (input) =>
    job(input).catch((error) => {
      log("A job failed.", error);
      throw error;
    });
  return createMatchServer({
    archive: await Archive.open(folder, log),
    site: { isLocal: true },
    workers: {
      survey: watched(survey),
      think: watched(think),
      step: watched(step),
      close: async () => {},
    },
    log,
  });
}

/** A call gives the answer, or `null` for a clear refusal. */
function callerOf(url, faults) {
  return async (method, path, body, token) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const response = await fetch(new URL(`api/${path}`, url), { method, headers, body });
    const answer = await response.json();
    assert.deepEqual(faults, [], `${method} ${path} ${body}\n${faults}`);
    if (response.ok) return answer;
    assert(response.status < 500 && answer.code, `${response.status}: ${JSON.stringify(answer)}`);
    checkMessage(answer.reason);
    return null;
  };
}

async function host(call, body, path = "matches") {
  const created = await call("POST", path, body);
  if (!created) return null;
  const tokens = [];
  for (const [player, { isOpen }] of created.seats.entries()) {
    if (!isOpen) continue;
    tokens[player] = (
      await call("POST", `matches/${created.id}/join`, `{"player":${player}}`)
    ).token;
  }
  return { id: created.id, tokens };
}

async function playOn(call, { id, tokens }) {
  for (let round = 0; round < TURNS; round++) {
    for (const token of tokens.filter(Boolean)) {
      const view = await call("GET", `matches/${id}`, undefined, token);
      assert(view, "A match that the server took cannot be read.");
      await call("POST", `matches/${id}/end-turn`, `{"turn":${view.turn}}`, token);
    }
  }
}

function creationOf({ mode, mod, save: { config, seats } }) {
  const people = seats.map(() => "human");
  return { mode: mode.id, seed: config.seed, setup: config.setup, seats: people, mods: [mod] };
}

/** Good requests, as `[method, path, body, token]`. */
function requestsFor(sample, { id, tokens }, dice) {
  const { mode, mods, ...options } = creationOf(sample);
  const { config, turns } = sample.save;
  const { player, order } = dice.pick(turns[0].orders) ?? { player: 0, order: {} };
  const stamp = { id: `request-${dice.int(0, 999)}`, turn: 1 };
  const token = tokens[player];
  const general = [
    ["POST", "matches", { mode, mods, ...options }],
    ["POST", "matches", { mode, ...options, rules: { tables: config.tables, mods: ["Sample"] } }],
    ["POST", "matches", { mode, seats: ["human", "easy"], turnMs: 60_000, isPaused: true }],
    ["POST", `matches/${id}/join`, { name: "Blue", player: 0, key: "k".repeat(32) }],
    ["POST", `matches/${id}/orders`, { ...stamp, orders: [order] }, token],
    ["POST", `matches/${id}/orders`, { ...stamp, orders: [order], carry: true }, token],
    ["POST", `matches/${id}/undo`, stamp, token],
    ["POST", `matches/${id}/clock`, { ...stamp, isPaused: true }, token],
    ["POST", `matches/${id}/end-turn`, { turn: 1 }, token],
  ];
  const own = `firefight/matches/${id}`;
  const firefight = [
    ["POST", "firefight/matches", { seats: ["human", "easy"], setup: config.setup, mods }],
    ["POST", `${own}/teams`, { name: "Blue", weapons: Object.keys(config.tables.weapons ?? {}) }],
    ["PUT", `${own}/pawns/1/move`, { round: 1, to: [2, 2] }, tokens[0]],
    ["PUT", `${own}/pawns/1/target`, { round: 1, at: [4.5, 2] }, tokens[0]],
    ["POST", `${own}/end-round`, { round: 1 }, tokens[0]],
  ];
  return mode === "firefight" ? [...general, ...firefight] : general;
}
