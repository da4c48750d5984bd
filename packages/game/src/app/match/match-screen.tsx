import type { VNode } from "preact";
import { Await } from "../await.tsx";
import { loadGame } from "../catalogue.ts";
import { LocalMatch, type LocalMatchProps } from "./local-match.tsx";
import { takeOpening } from "./start-match.ts";

export function MatchScreen(): VNode {
  return <Await load={openMatch}>{(props) => <LocalMatch {...props} />}</Await>;
}

async function openMatch(): Promise<LocalMatchProps> {
  const opening = takeOpening();
  if (!opening) throw new Error("There is no match to go on with.");
  return { ...opening, game: await loadGame(opening.modeId) };
}
