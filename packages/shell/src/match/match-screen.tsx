import type { VNode } from "preact";
import { Await } from "../await.tsx";
import { loadGame } from "../catalogue.ts";
import { resume, resumeLatest } from "../library/resume.ts";
import type { Route } from "../router.ts";
import { LocalMatch, type LocalMatchProps } from "./local-match.tsx";
import type { Opening } from "./start-match.ts";

/** The match that `startMatch` has handed over, or at `#/match/ID` a stored one. */
export function MatchScreen({ route: { parcel, path } }: { readonly route: Route }): VNode {
  return showMatch(async () => {
    if (parcel?.opening) return parcel.opening;
    if (path.length > 0) return resume(path[0]);
    throw new Error(
      "That match was left before its first move, so there is nothing to go on with.",
    );
  });
}

export function ContinueScreen(): VNode {
  return showMatch(resumeLatest);
}

function showMatch(findOpening: () => Promise<Opening>): VNode {
  const load = async (): Promise<LocalMatchProps> => {
    const opening = await findOpening();
    return { ...opening, game: await loadGame(opening.modeId) };
  };
  return <Await load={load}>{(props) => <LocalMatch {...props} />}</Await>;
}
