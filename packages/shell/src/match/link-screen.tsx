import type { VNode } from "preact";
import { Await } from "../await.tsx";
import { loadGame } from "../catalogue.ts";
import { activeRules } from "../mods/active-rules.ts";
import { matchFromLink } from "../new-match/match-link.ts";
import { type Route, rewriteAddress, route } from "../router.ts";
import { LocalMatch, type LocalMatchProps } from "./local-match.tsx";

/** `#/play/MODE?ruleset=classic&seed=7&seats=human,hard&setup={}&paused` starts a match at once. */
export function LinkScreen({ route }: { readonly route: Route }): VNode {
  return <Await load={() => openLink(route)}>{(props) => <LocalMatch {...props} />}</Await>;
}

async function openLink(visit: Route): Promise<LocalMatchProps> {
  const { path, query } = visit;
  const game = await loadGame(path[0] ?? "");
  const { tables } = await activeRules(game.mode, query.get("ruleset"));
  const from = await matchFromLink(game, tables, query);
  // A link without a seed gets one at random, and a reload should show the same map.
  if (!query.get("seed")) {
    const pinned = new URLSearchParams(query);
    pinned.set("seed", String(from.config.seed));
    if (route.peek() === visit) rewriteAddress(`/play/${game.card.id}?${pinned}`);
  }
  return { game, from, paused: query.has("paused") };
}
