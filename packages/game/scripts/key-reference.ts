import type { Mode } from "@salient/ecs-core";
import { branchesOf, choicesOf, describeShape, type Shape, shapeOf } from "@salient/runtime";

/** Markdown that lists every key of a mode's tables. */
export function modKeys({ name, schemas }: Mode): string {
  return `### ${name}\n\n${keyTable(keyRows(shapeOf(schemas.tables), ""))}`;
}

/** Markdown that lists every key of a mode's set-up and orders. */
export function scenarioKeys({ name, schemas }: Mode): string {
  const setup = shapeOf(schemas.setup);
  const orders = branchesOf(shapeOf(schemas.order)).map(({ properties = {}, required = [] }) => {
    const { order, ...fields } = properties;
    const keys = Object.keys(fields).map((key) =>
      required.includes(key) ? `\`${key}\`` : `[\`${key}\`]`,
    );
    return [
      choicesOf(order)
        ?.map((kind) => `\`${kind}\``)
        .join(", ") ?? "",
      keys.join(", "),
    ];
  });
  return [`### ${name}`, keyTable(keyRows(setup, "")), table(["order", "fields"], orders)].join(
    "\n\n",
  );
}

/** A shape that has a name is left to the game's own page. */
function keyRows(shape: Shape, path: string): string[][] {
  if (shape.$ref) return [];
  return branchesOf(shape).flatMap(
    ({ properties = {}, required = [], items, additionalProperties: row }) => {
      if (typeof items === "object") return keyRows(items, `${path}[]`);
      if (typeof row === "object") return keyRows(row, `${path}.ID`);
      return Object.entries(properties).flatMap(([key, member]) => {
        const full = path ? `${path}.${key}` : key;
        const inner = keyRows(member, full);
        const isOptional = !required.includes(key);
        const own = [
          `\`${full}\``,
          `${describeMember(member)}${isOptional ? "; optional" : ""}`,
          member.description ?? "",
        ];
        return [own, ...inner];
      });
    },
  );
}

function describeMember(shape: Shape): string {
  const { $ref, additionalProperties: row } = shape;
  if ($ref) return `a ${$ref.split("/").at(-1)}`;
  if (typeof row !== "object") return describeShape(shape).replace(/ \(keys: .*?\)/g, "");
  return row.properties ? "rows by id" : `for each id, ${describeShape(row)}`;
}

function keyTable(rows: readonly string[][]): string {
  return table(["key", "allowed", "meaning"], rows);
}

function table(head: readonly string[], rows: readonly string[][]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}
