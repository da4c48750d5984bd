import type { VNode } from "preact";
import { Await } from "../await.tsx";
import { loadGame } from "../catalogue.ts";
import { activeRules } from "../mods/active-rules.ts";
import { matchFromLink } from "../new-match/match-link.ts";
import type { Route } from "../router.ts";
import { LocalMatch, type LocalMatchProps } from "./local-match.tsx";

/** `#/play/MODE?ruleset=classic&seed=7&seats=human,hard&setup={}&paused` starts a match at once. */
export function LinkScreen({ route }: { readonly route: Route }): VNode {
  return <Await load={() => openLink(route)}>{(props) => <LocalMatch {...props} />}</Await>;
}

async function openLink({ path, query }: Route): Promise<LocalMatchProps> {
  const game = await loadGame(path[0] ?? "");
  const { tables } = await activeRules(game.mode, query.get("ruleset"));
  return { game, from: matchFromLink(game, tables, query), paused: query.has("paused") };
}
