import type { Mode } from "@salient/ecs-core";
import type { SourceFile } from "@salient/runtime";
import type { ComponentChildren } from "preact";
import { IconButton, Panel, useAsync } from "../ui/index.ts";
import { receiveMod } from "./arrivals.tsx";
import { loadExampleMods } from "./example-mods.ts";
import { labelOf, modeIdOf, sourceOf, titleOf } from "./mod-stack.ts";
import { selfContained } from "./pictures.ts";
import { served } from "./served.ts";

export function Examples({
  mode,
  onAdded,
}: {
  readonly mode: Mode;
  onAdded(name: string): void;
}): ComponentChildren {
  // The development server has them as they are now, and not as they were when it started.
  const current = served.value.filter(({ isOn }) => !isOn);
  const loaded = useAsync(loadExampleMods);
  const shipped = loaded.status === "ready" ? loaded.value : [];
  const examples = (current.length > 0 ? current.map(sourceOf) : shipped).filter(
    (file) => modeIdOf(file) === mode.id,
  );
  const add = (file: SourceFile): void => {
    const name = receiveMod({ name: file.name, mode: mode.id, content: selfContained(mode, file) });
    if (name) onAdded(name);
  };
  if (examples.length === 0) return null;
  return (
    <Panel title="Examples" class="mods-examples">
      <ul>
        {examples.map((file) => (
          <li key={file.name}>
            <div>
              <strong>{titleOf(file)}</strong>
              <small class="muted">{labelOf(file, "description")}</small>
            </div>
            <IconButton
              icon="plus"
              size="small"
              label={`Add ${titleOf(file)}`}
              onClick={() => add(file)}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
