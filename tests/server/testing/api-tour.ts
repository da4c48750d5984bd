// Makes every call of the API, as a stranger would with a client generated from its document.
import type { Client } from "openapi-fetch";
import type { paths } from "./api.js";

function dataOf<Data>({ data, error }: { data?: Data; error?: unknown }): Data {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

const seatOf = (id: string, token: string) => ({
  params: { path: { id } },
  headers: { Authorization: `Bearer ${token}` },
});

export async function tour(api: Client<paths>): Promise<void> {
  await tourTerritory(api);
  await tourFirefight(api);
}

async function tourTerritory(api: Client<paths>): Promise<void> {
  const [mode] = dataOf(await api.GET("/api")).modes;
  const { tables, levels } = dataOf(
    await api.GET("/api/modes/{mode}", { params: { path: { mode } } }),
  );
  const open = async (
    body: paths["/api/matches"]["post"]["requestBody"]["content"]["application/json"],
  ) => {
    const { id } = dataOf(await api.POST("/api/matches", { body }));
    const joining = { params: { path: { id } }, body: { name: "Zoë" } };
    return seatOf(id, dataOf(await api.POST("/api/matches/{id}/join", joining)).token);
  };
  dataOf(
    await api.POST(
      "/api/matches/{id}/cancel",
      await open({ mode: "territory", rules: { tables } }),
    ),
  );

  const mods = [{ name: "Cheap", units: { soldier: { cost: 5 } } }];
  const seat = await open({
    mode: "territory",
    ruleset: "combined-arms",
    mods,
    setup: { turnLimit: 9 },
  });
  const bot = { player: 1, action: "bot", level: levels[0] } as const;
  dataOf(await api.POST("/api/matches/{id}/seats", { ...seat, body: bot }));
  const { state, turn } = dataOf(await api.GET("/api/matches/{id}", seat));
  const [unit] = (state.units as { id: number; owner: number }[]).filter(
    ({ owner }) => owner === 0,
  );
  const sent = await api.POST("/api/matches/{id}/orders", {
    ...seat,
    body: { id: "a", turn, orders: [{ order: "move", units: [unit.id], to: [9, 9] }] },
  });
  dataOf(sent);
  dataOf(await api.GET("/api/matches/{id}", seat));
  dataOf(await api.POST("/api/matches/{id}/undo", { ...seat, body: { id: "b", turn } }));
  // This is refused or not, as the rules have it, but the types must know it.
  await api.POST("/api/matches/{id}/orders", {
    ...seat,
    body: { id: "c", turn, orders: [{ order: "expand", type: "mine", units: [unit.id] }] },
  });
  dataOf(
    await api.POST("/api/matches/{id}/clock", { ...seat, body: { id: "d", turn, isPaused: true } }),
  );
  dataOf(await api.POST("/api/matches/{id}/resume-turn", { ...seat, body: { turn } }));
  dataOf(await api.POST("/api/matches/{id}/end-turn", { ...seat, body: { turn } }));
  dataOf(await api.POST("/api/matches/{id}/chat", { ...seat, body: { text: "Good game" } }));
  // @ts-expect-error The body is required.
  await api.POST("/api/matches/{id}/end-turn", seat);
  dataOf(await api.POST("/api/matches/{id}/resign", seat));
  dataOf(await api.POST("/api/matches/{id}/rematch", seat));
  dataOf(await api.GET("/api/matches/{id}", seat));
  dataOf(await api.GET("/api/matches/{id}/status", seat));
  dataOf(await api.GET("/api/matches/{id}/replay", seat));
}

async function tourFirefight(api: Client<paths>): Promise<void> {
  const MATCH = "/api/firefight/matches/{id}";
  const { id } = dataOf(
    await api.POST("/api/firefight/matches", { body: { seats: ["human", "easy"] } }),
  );
  const team = { params: { path: { id } }, body: { weapons: ["rifle", "rifle"] } };
  const seat = seatOf(id, dataOf(await api.POST(`${MATCH}/teams`, team)).token);
  const pawnsIn = async (round: number) =>
    dataOf(await api.GET(`${MATCH}/pawns`, { ...seat, params: { path: { id }, query: { round } } }))
      .pawns;
  dataOf(await api.GET(`${MATCH}/map`, seat));
  dataOf(await api.GET(`${MATCH}/tiles`, seat));
  const [walker, shooter] = (await pawnsIn(2))
    .filter(({ team }) => team === 0)
    .map((pawn) => ({ ...seat, params: { path: { id, pawn: String(pawn.id) } } }));
  const [{ at: to }] = dataOf(await api.GET(`${MATCH}/pawns/{pawn}/reach`, walker)).tiles;
  dataOf(await api.PUT(`${MATCH}/pawns/{pawn}/move`, { ...walker, body: { round: 2, to } }));
  dataOf(
    await api.PUT(`${MATCH}/pawns/{pawn}/target`, { ...shooter, body: { round: 2, at: [9, 5] } }),
  );
  await pawnsIn(2);
  dataOf(await api.POST(`${MATCH}/end-round`, { ...seat, body: { round: 2 } }));
  await pawnsIn(3);
  dataOf(await api.GET(`${MATCH}/rounds/{round}/shots`, { params: { path: { id, round: "2" } } }));
}
