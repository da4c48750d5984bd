import type { VNode } from "preact";
import { Await } from "../await.tsx";
import { loadGame } from "../catalogue.ts";
import { resume, resumeLatest } from "../library/resume.ts";
import type { Route } from "../router.ts";
import { handedOpening, type Opening } from "../start-match.ts";
import { LocalMatch, type LocalMatchProps } from "./local-match.tsx";

/** The match that `startMatch` has handed over, or at `#/match/ID` a stored one. */
export function MatchScreen({ route }: { readonly route: Route }): VNode {
  return showMatch(async () => {
    const opening = handedOpening(route);
    if (opening) return opening;
    if (route.path.length > 0) return resume(route.path[0]);
    throw new Error("This address names no match.");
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
