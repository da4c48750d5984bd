import { useEffect, useState } from "preact/hooks";

type AsyncState<Value> =
  | { readonly status: "loading" }
  | { readonly status: "ready"; readonly value: Value }
  | { readonly status: "failed"; readonly error: unknown };

/** Runs `load` whenever `key` changes. The last result stays until the next one is there. */
export function useAsync<Value>(load: () => Promise<Value>, key?: unknown): AsyncState<Value> {
  const [state, setState] = useState<AsyncState<Value>>({ status: "loading" });
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setState({ status: "ready", value }),
      (error: unknown) => isCurrent && setState({ status: "failed", error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return state;
}
