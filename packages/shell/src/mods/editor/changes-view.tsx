import { isJsonObject, type Json, type JsonObject } from "@salient/ecs-core";
import { memberOf, patchBetween } from "@salient/runtime";
import type { VNode } from "preact";
import { textOf } from "./fields.ts";

interface Change {
  readonly path: string;
  readonly before?: Json;
  readonly after?: Json;
}

export function ChangesView({
  before,
  after,
}: {
  readonly before: JsonObject;
  readonly after: JsonObject;
}): VNode {
  const changes = changesBetween(before, after, []);
  if (changes.length === 0) return <p class="muted">Nothing differs from the defaults.</p>;
  return (
    <table class="mods-changes">
      <thead>
        <tr>
          <th scope="col">What</th>
          <th scope="col">Default</th>
          <th scope="col">Modded</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={change.path}>
            <th scope="row">{change.path}</th>
            <td class="muted">{textOf(change.before) || "none"}</td>
            <td>{textOf(change.after) || "removed"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A row that is added or removed is one change. */
function changesBetween(
  before: Json | undefined,
  after: Json | undefined,
  path: readonly string[],
): Change[] {
  if (isJsonObject(before) && isJsonObject(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changesBetween(memberOf(before, key), memberOf(after, key), [...path, key]),
    );
  }
  return patchBetween(before, after) === undefined ? [] : [{ path: path.join("."), before, after }];
}
