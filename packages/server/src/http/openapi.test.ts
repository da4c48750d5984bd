import { expect, test } from "vitest";
import { ok } from "../testing/api-client.ts";
import { startServer } from "../testing/test-server.ts";

async function fetchDocument() {
  const server = await startServer();
  return { ...server, document: ok(await server.call("GET", "/openapi.json")) };
}

test("every call that it lists is there, and every reference resolves", async () => {
  const { call, document } = await fetchDocument();
  const calls = Object.entries(document.paths).flatMap(([path, item]) =>
    Object.keys(item).map((method) => [method.toUpperCase(), path.replace("/api", "")]),
  );
  expect(calls).toHaveLength(27);
  for (const [method, path] of calls) {
    const { body } = await call(method, path.replace(/{\w+}/g, "1"));
    expect(["not-found", "wrong-method", "server-fault"], path).not.toContain(body.code);
  }
  const references = [...JSON.stringify(document).matchAll(/"#\/components\/schemas\/(.+?)"/g)];
  expect(references.map(([, name]) => name)).toContain("territory-order");
  for (const [, name] of references) expect(document.components.schemas).toHaveProperty([name]);
});

test("it gives the validators' own bounds, and says which calls need a token", async () => {
  const { document } = await fetchDocument();
  const { requestBody, security } = document.paths["/api/matches/{id}/orders"].post;
  expect(requestBody.content["application/json"].schema).toMatchObject({
    required: ["id", "turn", "orders"],
    properties: { id: { maxLength: 64 }, turn: { type: "integer", minimum: 1 } },
    additionalProperties: false,
  });
  expect(security).toEqual([{ seat: [] }]);
});
