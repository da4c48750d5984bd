import { expect, test } from "vitest";
import { loadRoutes } from "../../packages/server/src/http/api.ts";
import { ok, refusal } from "../../packages/server/src/testing/api-client.ts";
import { startServer } from "../../packages/server/src/testing/test-server.ts";

const { Firefight: FIREFIGHT_ROUTES } = await loadRoutes();

const setup = {
  map: ["......", "..#...", "......"],
  spawns: [
    [
      [0, 0],
      [0, 2],
    ],
    [[5, 0]],
  ],
};
const mods = [{ weapons: { rifle: { accuracy: 0 } } }];

/** Makes a match, and calls its routes. Every success must have the shape that the API promises. */
async function firefight(options = {}) {
  const { call } = await startServer();
  const body = { setup, mods, ...options };
  const { id } = ok(await call("POST", "/firefight/matches", { body }));
  return async (method, path, body, token) => {
    const answer = await call(method, `/firefight/matches/${id}/${path}`, { body, token });
    const last = path.replace(/\?.*/, "").split("/").at(-1);
    const { output } = FIREFIGHT_ROUTES.find((route) => route.path.endsWith(`/${last}`));
    if (answer.status < 300) output.parse(answer.body);
    return answer;
  };
}

async function withTeams() {
  const ask = await firefight();
  const first = ok(await ask("POST", "teams", { weapons: ["rifle", "pistol"] }));
  const second = ok(await ask("POST", "teams", { weapons: ["rifle"] }));
  return { ask, tokens: [first.token, second.token] };
}

test("the map holds references, and the tile kinds come separately", async () => {
  const ask = await firefight();
  const map = ok(await ask("GET", "map"));
  const { tiles } = ok(await ask("GET", "tiles"));
  expect(map).toMatchObject({ width: 6, height: 3, spawns: setup.spawns });
  const wall = tiles.find(({ id }) => id === map.tiles[1][2]);
  expect(wall).toMatchObject({ symbol: "#", stand: false, move: false, shoot: false });
});

test("teams appear on their spawn tiles", async () => {
  const { ask } = await withTeams();
  expect(ok(await ask("GET", "pawns"))).toMatchObject({
    round: 2,
    outcome: null,
    pawns: [
      { id: 1, team: 0, at: [0, 0], weapon: { id: "rifle" } },
      { id: 2, team: 0, at: [0, 2], weapon: { id: "pistol" } },
      { id: 3, team: 1, at: [5, 0] },
    ],
  });
});

test("a team that is too large is refused, and takes no seat", async () => {
  const ask = await firefight();
  const weapons = ["rifle", "rifle", "rifle"];
  expect(await ask("POST", "teams", { weapons })).toEqual(refusal(422, "team-too-large"));
  expect(ok(await ask("POST", "teams")).player).toBe(0);
});

test("a team can face a bot", async () => {
  const ask = await firefight({ seats: ["human", "easy"] });
  ok(await ask("POST", "teams"));
  const { pawns } = ok(await ask("GET", "pawns?round=2"));
  expect(pawns.map(({ team }) => team).sort()).toEqual([0, 0, 1]);
});

test("a pawn moves to a tile in its reach, and no other team sees the plan", async () => {
  const { ask, tokens } = await withTeams();
  const { tiles } = ok(await ask("GET", "pawns/2/reach"));
  expect(tiles).toContainEqual({ at: [3, 2], steps: 3 });
  const move = (to, token) => ask("PUT", "pawns/2/move", { round: 2, to }, token);
  expect(await move([4, 2], tokens[0])).toEqual(refusal(422, "out-of-reach"));
  expect(await move([3, 2], tokens[1])).toEqual(refusal(422, "not-your-pawn"));
  const before = await ask("GET", "pawns", undefined, tokens[1]);
  ok(await move([3, 2], tokens[0]));
  expect(await ask("GET", "pawns", undefined, tokens[1])).toEqual(before);
  const { pawns } = ok(await ask("GET", "pawns", undefined, tokens[0]));
  expect(pawns[1]).toMatchObject({ movement: 0, plan: { order: "move", to: [3, 2] } });
  for (const token of tokens) ok(await ask("POST", "end-round", { round: 2 }, token));
  expect(ok(await ask("GET", "pawns")).pawns[1].at).toEqual([3, 2]);
});

test("the shots of every played round can be read", async () => {
  const { ask, tokens } = await withTeams();
  async function shoot(round, at) {
    ok(await ask("PUT", "pawns/1/target", { round, at }, tokens[0]));
    expect(await ask("GET", `rounds/${round}/shots`)).toEqual(refusal(404, "no-such-round"));
    for (const token of tokens) ok(await ask("POST", "end-round", { round }, token));
  }
  await shoot(2, [2, 1]);
  await shoot(3, [5, 0]);
  expect(ok(await ask("GET", "rounds/2/shots")).shots).toMatchObject([{ end: "wall", hit: null }]);
  const [shot] = ok(await ask("GET", "rounds/3/shots")).shots;
  expect(shot).toMatchObject({ end: "pawn", hit: 3, to: [4.625, 0] });
  expect(shot.tiles).toEqual([0, 1, 2, 3, 4, 5].map((x) => [x, 0]));
  expect(ok(await ask("GET", "pawns")).outcome).toEqual({ winner: 0, reason: "last-team" });
  expect(await ask("GET", "pawns/3/reach")).toEqual(refusal(404, "no-such-pawn"));
  expect(await ask("GET", "pawns/x/reach")).toEqual(refusal(400, "bad-request"));
});
