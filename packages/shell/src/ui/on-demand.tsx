import { messageOf } from "@salient/runtime";
import type { ComponentChildren } from "preact";
import { Alert } from "./panel.tsx";
import { useAsync } from "./use-async.ts";

type Component<Props> = (props: Props) => ComponentChildren;

/** A component whose code loads when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<Component<Props>>,
): Component<Props> {
  return (props) => {
    const state = useAsync(load);
    if (state.status === "loading") return null;
    return state.status === "ready" ? (
      <state.value {...props} />
    ) : (
      <Alert>{messageOf(state.error)}</Alert>
    );
  };
}
