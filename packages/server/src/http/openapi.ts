import { knownModeIds, loadMode } from "@salient/runtime";
import * as z from "zod";
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
} from "zod-openapi";
import manifest from "../../../../package.json" with { type: "json" };
import type { Route } from "./route.ts";
import { componentName, failure, MODE_PARTS, nothing } from "./schemas.ts";

const SECURITY: Record<string, ZodOpenApiOperationObject["security"]> = {
  required: [{ seat: [] }],
  optional: [{ seat: [] }, {}],
};

/** The OpenAPI document of these groups of routes. */
export async function describeApi(
  groups: Readonly<Record<string, readonly Route[]>>,
): Promise<object> {
  const paths: ZodOpenApiPathsObject = {};
  for (const [tag, routes] of Object.entries(groups)) {
    for (const route of routes) {
      paths[route.path] = { ...paths[route.path], [route.method]: operationOf(route, tag) };
    }
  }
  const modes = await Promise.all(knownModeIds().map(loadMode));
  const parts = modes.flatMap(({ id, schemas }) =>
    MODE_PARTS.map((part) => [componentName(id, part), schemas[part]]),
  );
  return createDocument({
    openapi: "3.1.0",
    info: {
      title: "Salient match server",
      version: manifest.version,
      description: "Hosts matches of every mode. `GET /api` gives the limits.",
    },
    paths,
    components: {
      schemas: Object.fromEntries(parts),
      securitySchemes: { seat: { type: "http", scheme: "bearer" } },
    },
  });
}

function operationOf(route: Route, tag: string): ZodOpenApiOperationObject {
  const input = route.input === nothing ? undefined : route.input;
  const params = [...route.path.matchAll(/{(\w+)}/g)].map(([, name]) => [name, z.string()]);
  const isGet = route.method === "get";
  return {
    operationId: route.name,
    summary: route.summary,
    tags: [tag],
    security: route.token ? SECURITY[route.token] : [],
    requestParams: {
      path: z.object(Object.fromEntries(params)),
      ...(isGet && input && { query: input }),
    },
    ...(input && !isGet && { requestBody: bodyOf(input) }),
    responses: {
      [route.status ?? 200]: { description: "Done.", content: jsonOf(route.output) },
      "4XX": { description: "Refused. Nothing has changed.", content: jsonOf(failure) },
      "5XX": { description: "The server has failed.", content: jsonOf(failure) },
    },
  };
}

function bodyOf(input: z.ZodObject): ZodOpenApiOperationObject["requestBody"] {
  // No body at all is read as `{}`.
  return { required: !input.safeParse({}).success, content: jsonOf(input) };
}

function jsonOf(schema: z.ZodType): Record<string, { schema: z.ZodType }> {
  return { "application/json": { schema } };
}
