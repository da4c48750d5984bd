import { formatPath, type Problem } from "@salient/ecs-core";
import type { VNode } from "preact";
import type { Path } from "../../text/edit-text.ts";
import { type Draft, problemsAt } from "../draft.ts";

/** The problems at a path or inside it, for the inputs there to point at. */
export function Faults({ draft, path }: { readonly draft: Draft; readonly path: Path }): VNode[] {
  return problemsAt(draft, path).map((problem) => (
    <small key={faultId(problem) + problem.message} id={faultId(problem)} class="mods-fault">
      {problem.path.length > path.length && `${formatPath(problem.path.slice(path.length))}: `}
      {problem.message}
    </small>
  ));
}

export function faultId({ path }: Problem): string {
  return `fault-${JSON.stringify(path).replaceAll(" ", "\\s")}`;
}
