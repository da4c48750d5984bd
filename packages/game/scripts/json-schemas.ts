import { isJsonObject, type Json, type Mode } from "@salient/ecs-core";
import {
  defaultModeId,
  joinObjects,
  memberOf,
  modLabels,
  type Shape,
  scenarioShape,
  shapeOf,
} from "@salient/runtime";

const OWN_FORMATS = ["row-id", "picture"];
const DIALECT = "https://json-schema.org/draft/2020-12/schema";

/** The text of the JSON Schemas for a mode's mods and scenarios, by file name. */
export function jsonSchemasOf(mode: Mode): Record<string, string> {
  const scenario = scenarioShape(mode);
  const mod = publicModShape(mode, "#/properties/mod");
  return {
    [`${mode.id}.mod.json`]: publish(mode, "mod", publicModShape(mode, "#")),
    [`${mode.id}.scenario.json`]: publish(mode, "scenario", {
      ...scenario,
      properties: { ...scenario.properties, mod },
    }),
  };
}

function publicModShape(mode: Mode, pointer: string): Shape {
  const patch = patchShape(shapeOf(mode.schemas.tables), mode.defaultTables, pointer);
  return joinObjects(shapeOf(modLabels(mode)), patch);
}

function publish({ id, name }: Mode, kind: string, shape: Shape): string {
  const schema = {
    $schema: DIALECT,
    title: `A ${name} ${kind}`,
    ...shape,
    properties: { ...shape.properties, mode: { ...shape.properties?.mode, const: id } },
    required: id === defaultModeId() ? [] : ["mode"],
  };
  // The marks on ids and pictures are for our own tools, and strict validators refuse what they do not know.
  const text = JSON.stringify(
    schema,
    (key, value) =>
      key === "refersTo" || (key === "format" && OWN_FORMATS.includes(value)) ? undefined : value,
    2,
  );
  return `${text}\n`;
}

/** In a merge patch no key is required, and `null` removes what may be absent. */
function patchShape(shape: Shape, defaults: Json | undefined, pointer: string): Shape {
  if (shape.type !== "object") return shape;
  const { properties, required = [], additionalProperties: row, ...rest } = shape;
  if (typeof row === "object") {
    // The default rows are named, so that editors offer their ids.
    const $ref = `${pointer}/additionalProperties`;
    const ids = isJsonObject(defaults) ? Object.keys(defaults) : [];
    const rows = Object.fromEntries(ids.map((id) => [id, { $ref }]));
    return {
      ...rest,
      properties: rows,
      additionalProperties: removable(patchShape(row, undefined, $ref)),
    };
  }
  const members = Object.entries(properties ?? {}).map(([key, member]) => {
    const patch = patchShape(member, memberOf(defaults, key), `${pointer}/properties/${key}`);
    return [key, required.includes(key) ? patch : removable(patch)];
  });
  return { ...rest, properties: Object.fromEntries(members), additionalProperties: row };
}

function removable(shape: Shape): Shape {
  if (typeof shape.type === "string" && !shape.enum)
    return { ...shape, type: [shape.type, "null"] };
  return { description: shape.description, anyOf: [shape, { type: "null" }] };
}
