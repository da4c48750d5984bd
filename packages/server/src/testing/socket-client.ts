import { once } from "node:events";
import { loadMode } from "@salient/game";
import { MatchClient } from "@salient/runtime";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";

export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 5 });

/** A bare socket to a match, which keeps all that it hears. */
export async function openSocket(url, id, options) {
  const socket = new WebSocket(`${url.replace("http", "ws")}api/matches/${id}/socket`, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  await once(socket, "open");
  return {
    socket,
    heard,
    send: (message) => socket.send(JSON.stringify(message)),
    async next(type) {
      await eventually(() => heard.some((message) => message.type === type)).toBe(true);
      return heard.find((message) => message.type === type);
    },
  };
}

let clients = 0;

/** The game's own client, on a link that a test can cut, hold up or make deaf. */
export async function follow(url, id, mode, options = {}) {
  const events = [];
  let link = null;
  const line = {
    events,
    /** While it is a list, what the client sends collects in it. */
    held: null,
    isDeaf: false,
    client: new MatchClient({
      mode: await loadMode(mode),
      id: `client-${++clients}`,
      send: (message) => (line.held ? line.held.push(message) : link.send(message)),
      notify: (event) => events.push(event),
      ...options,
    }),
    get match() {
      return line.client.replica.match;
    },
    get status() {
      return line.client.replica.status;
    },
    release() {
      for (const message of line.held) link.send(message);
      line.held = null;
    },
    cut() {
      link.socket.removeAllListeners("message").terminate();
      line.client.disconnected();
    },
    async connect() {
      link = await openSocket(url, id);
      line.isDeaf = false;
      link.socket.on("message", (data) => line.isDeaf || line.client.receive(JSON.parse(data)));
      line.client.connected();
      await eventually(() => line.client.isInStep).toBe(true);
    },
  };
  await line.connect();
  return line;
}
