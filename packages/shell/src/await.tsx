import { messageOf } from "@salient/runtime";
import type { ComponentChildren, VNode } from "preact";
import { Alert, Button, Loading, Page, useAsync } from "./ui/index.ts";

interface AwaitProps<Value> {
  load(): Promise<Value>;
  children(value: Value): ComponentChildren;
}

/** Loads what a whole screen needs, once. If that fails, it shows the cause and the way out. */
export function Await<Value>({ load, children }: AwaitProps<Value>): ComponentChildren {
  const state = useAsync(load);
  if (state.status === "loading") return <Loading />;
  if (state.status === "failed")
    return <Failure title="This cannot be opened" error={state.error} />;
  return children(state.value);
}

export function Failure({
  title,
  error,
}: {
  readonly title: string;
  readonly error: unknown;
}): VNode {
  return (
    <Page title={title} narrow>
      <Alert>{messageOf(error)}</Alert>
      <div class="row">
        <a class="button button-primary" href="#/">
          Back to the menu
        </a>
        <Button icon="replay" onClick={() => location.reload()}>
          Reload
        </Button>
      </div>
    </Page>
  );
}
