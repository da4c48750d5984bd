import { applyMods, buildRules, decodeText, type SourceFile } from "@salient/runtime";
import type { VNode } from "preact";
import { Await } from "../await.tsx";
import { type Game, loadGame } from "../catalogue.ts";
import { matchFromLink } from "../new-match/match-link.ts";
import { navigate, type Route, withQuery } from "../router.ts";
import type { NewMatch } from "../session/local-session.ts";
import { startMatch } from "../start-match.ts";
import { Button, Page, Panel } from "../ui/index.ts";
import { receiveMod } from "./arrivals.tsx";
import { ChangesView } from "./editor/changes-view.tsx";
import { modsInLink } from "./mod-link.ts";
import { creditsOf, labelOf, titleOf } from "./mod-stack.ts";

interface Shared {
  readonly game: Game;
  readonly mods: readonly SourceFile[];
  readonly ruleset?: string;
  readonly match: NewMatch;
}

/** What a link offers. It changes none of the player's own mods unless they ask. */
export function SharedMods({ route }: { readonly route: Route }): VNode {
  return <Await load={() => openLink(route)}>{(shared) => <Invitation {...shared} />}</Await>;
}

async function openLink({ path, query }: Route): Promise<Shared> {
  const game = await loadGame(path[0] ?? "");
  const mods = modsInLink(query);
  const { tables, ruleset } = buildRules(game.mode, mods, query.get("ruleset") ?? undefined);
  const match = await matchFromLink(game, tables, query);
  const ownMods = mods.map((mod) => ({ name: mod.name, content: decodeText(mod) }));
  return { game, mods, ruleset, match: { ...match, ownMods } };
}

function Invitation({ game: { mode }, mods, ruleset, match }: Shared): VNode {
  const keep = (): void => {
    for (const mod of mods)
      receiveMod({ name: mod.name, mode: mode.id, content: decodeText(mod), madeOn: ruleset });
    navigate(withQuery(`/mods/${mode.id}`, { ruleset }));
  };
  return (
    <Page title="A shared mod" narrow>
      <Panel class="stack mods-invitation">
        {mods.map((mod) => (
          <div key={mod.name}>
            <h2>{titleOf(mod)}</h2>
            <p class="muted">{creditsOf(mod)}</p>
            <p>{labelOf(mod, "description")}</p>
          </div>
        ))}
        <p class="muted">
          {mode.name}, {ruleset && `${mode.rulesets?.[ruleset].name}, `}on seed {match.config.seed}
        </p>
        <div class="row">
          <Button variant="primary" icon="play" onClick={() => startMatch(mode.id, match)}>
            Play
          </Button>
          <Button icon="plus" onClick={keep}>
            Add to my mods
          </Button>
        </div>
      </Panel>
      <Panel title="Differences from the defaults">
        <ChangesView before={applyMods(mode, [], ruleset)} after={match.config.tables} />
      </Panel>
    </Page>
  );
}
