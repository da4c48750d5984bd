import { formatPath } from "@salient/ecs-core";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/index.ts";
import { deleteKey } from "../text/edit-text.ts";
import { isStray } from "./draft.ts";
import type { Editing } from "./editing.ts";

export function ProblemList({
  editing: { draft, edit },
}: {
  readonly editing: Editing;
}): ComponentChildren {
  if (draft.problems.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and so needs the keyboard
    <section class="mods-problems alert" aria-label="Problems" aria-live="polite" tabIndex={0}>
      <strong>This mod is set aside until it is mended.</strong>
      <ul>
        {draft.problems.map((problem) => {
          const { line, column, path, message } = problem;
          const remove = (): string =>
            edit(({ mode, text }) => deleteKey(mode, text, path.map(String)));
          return (
            <li key={`${line}:${column}:${path}:${message}`}>
              Line {line}
              {path.length > 0 && (
                <>
                  , <code>{formatPath(path)}</code>
                </>
              )}
              : {message}{" "}
              {path.length > 0 && isStray(draft, problem) && (
                <Button size="small" aria-label={`Take out ${formatPath(path)}`} onClick={remove}>
                  Take out
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
