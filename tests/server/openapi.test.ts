// The API's document, as tools that know nothing else of the server read it.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import createClient from "openapi-fetch";
import openapiTypes, { astToString } from "openapi-typescript";
import { expect, onTestFinished, test } from "vitest";
import { ok } from "../../packages/server/src/testing/api-client.ts";
import { startServer } from "../../packages/server/src/testing/test-server.ts";
import { tour } from "./testing/api-tour.ts";

const TSC = join(import.meta.dirname, "../../node_modules/typescript/bin/tsc");

async function serveDocument() {
  const { url, call } = await startServer();
  return { url, document: ok(await call("GET", "/openapi.json")) };
}

test("a client that is generated from it compiles a program that makes every call", async () => {
  const { document } = await serveDocument();
  const types = astToString(await openapiTypes(document));
  expect(
    types.slice(types.indexOf("interface components")).replace(/type \$defs.*/, ""),
  ).not.toContain("Record<string, never>");
  // Here, so that the program finds its client library.
  const folder = mkdtempSync(join(import.meta.dirname, "../node_modules/.generated-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "api.d.ts"), types);
  copyFileSync(join(import.meta.dirname, "testing/api-tour.ts"), join(folder, "tour.ts"));
  const compilerOptions = { strict: true, noEmit: true, module: "preserve", types: [] };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: ["tour.ts"] }),
  );
  const { stdout, status } = spawnSync(process.execPath, [TSC, "-p", folder], { encoding: "utf8" });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});

test("every real answer fits it, and so does every request that is taken", async () => {
  const { url, document } = await serveDocument();
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, "api");
  const called = new Set();
  const api = createClient({ baseUrl: url });
  const bodies = new Map();
  api.use({
    onRequest: async ({ id, request }) => void bodies.set(id, await request.clone().text()),
    async onResponse({ id, request, response, schemaPath }) {
      const method = request.method.toLowerCase();
      const check = (place, value) => {
        const steps = [
          "paths",
          schemaPath,
          method,
          ...place,
          "content",
          "application/json",
          "schema",
        ];
        const pointer = steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1")));
        ajv.validate({ $ref: `api#/${pointer.join("/")}` }, value);
        expect(ajv.errors, `${method} ${schemaPath}`).toBeNull();
      };
      check(
        ["responses", response.ok ? String(response.status) : "4XX"],
        await response.clone().json(),
      );
      if (response.ok && bodies.get(id)) check(["requestBody"], JSON.parse(bodies.get(id)));
      if (response.ok) called.add(document.paths[schemaPath][method].operationId);
    },
  });
  await tour(api);
  const listed = Object.values(document.paths).flatMap(Object.values);
  expect(called).toEqual(new Set(listed.map(({ operationId }) => operationId)));
});

test("its patterns use nothing that only JavaScript's regular expressions have", async () => {
  const patterns = [];
  JSON.stringify((await serveDocument()).document, (key, value) => {
    if (key === "pattern") patterns.push(value);
    return value;
  });
  expect(patterns.length).toBeGreaterThan(0);
  expect(patterns.filter((pattern) => /\\[pPk]|\\u\{|\(\?<[a-z]/i.test(pattern))).toEqual([]);
});
