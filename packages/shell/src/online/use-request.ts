import { messageOf } from "@salient/runtime";
import { useState } from "preact/hooks";

interface Request {
  readonly isBusy: boolean;
  /** Why the last one failed. */
  readonly fault: string | null;
  run(task: () => Promise<void>): void;
}

/** Follows a request that a button starts. */
export function useRequest(): Request {
  const [state, setState] = useState<Omit<Request, "run">>({ isBusy: false, fault: null });
  const run = (task: () => Promise<void>): void => {
    setState({ isBusy: true, fault: null });
    task().then(
      () => setState({ isBusy: false, fault: null }),
      (error: unknown) => setState({ isBusy: false, fault: messageOf(error) }),
    );
  };
  return { ...state, run };
}
