import { isJsonObject, type Json } from "@salient/ecs-core";
import type { VNode } from "preact";

/** Shows an object as a list of its members, and a list of objects or of rows one to a line. */
export function JsonValue({ value }: { readonly value: Json | undefined }): VNode {
  if (isJsonObject(value)) {
    return (
      <dl class="plain-json">
        {Object.entries(value).map(([key, member]) => (
          <div key={key}>
            <dt class="muted">{key}</dt>
            <dd>
              <JsonValue value={member} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  const isLong = Array.isArray(value) && value.some((item) => typeof item !== "number");
  const lines = isLong ? value : [value];
  return <pre class="plain-json">{lines.map((line) => JSON.stringify(line)).join("\n")}</pre>;
}
