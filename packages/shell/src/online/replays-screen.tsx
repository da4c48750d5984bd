import type { VNode } from "preact";
import { ReplaysScreen } from "../library/library-screens.tsx";
import { useAsync } from "../ui/index.ts";
import { catchUp } from "./finished.ts";
import { hasServer } from "./server.ts";

/** The replays, which are listed again if a match turns out to have ended on the server. */
export function CaughtUpReplaysScreen(): VNode {
  const hasNew = useAsync(async () => {
    const news = hasServer() ? [...(await catchUp()).values()] : [];
    return news.some((each) => typeof each === "object" && each.phase === "over");
  });
  return <ReplaysScreen key={hasNew.status === "ready" && hasNew.value} />;
}
