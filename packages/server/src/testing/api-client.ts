import { expect } from "vitest";

/** Calls a server's API. Each call gives `{ status, body }`. */
export function apiAt(url) {
  async function call(method, path, { body, token, headers } = {}) {
    const response = await fetch(new URL(`api${path}`, url), {
      method,
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  /** One match, as the holder of a token sees it. Without one, as a spectator does. */
  function seatAt(id, token) {
    const post = (path, body) => call("POST", `/matches/${id}/${path}`, { body, token });
    let ids = 0;
    return {
      token,
      post,
      read: async (query = "") => ok(await call("GET", `/matches/${id}${query}`, { token })),
      replay: async () => ok(await call("GET", `/matches/${id}/replay`, { token })),
      order: (turn, ...orders) => post("orders", { id: `order-${++ids}`, turn, orders }),
      end: (turn) => post("end-turn", { turn }),
    };
  }

  /** Creates a match, and takes every open seat. */
  async function host(options) {
    const { id, seats } = ok(await call("POST", "/matches", { body: options }));
    const players = [];
    for (const [player, { isOpen }] of seats.entries()) {
      if (!isOpen) continue;
      const { token } = ok(await call("POST", `/matches/${id}/join`, { body: { player } }));
      players[player] = seatAt(id, token);
    }
    return { id, players, spectator: seatAt(id) };
  }

  return { call, seatAt, host };
}

/** The body of an answer that must be a success. */
export function ok({ status, body }) {
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

export function refusal(status, code, reason = /\w.*\.$/s) {
  return { status, body: expect.objectContaining({ code, reason: expect.stringMatching(reason) }) };
}
