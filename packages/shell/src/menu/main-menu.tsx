import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { catalogue, type GameCard } from "../catalogue.ts";
import { withQuery } from "../router.ts";
import type { ScreenEntry } from "../screen.ts";
import { describeProgress } from "../storage/entry-text.ts";
import { listEntries } from "../storage/store.ts";
import { Icon, IconButton, useAsync } from "../ui/index.ts";
import { APP_NAME } from "../ui/page.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";
import "./main-menu.css";

interface MenuProps {
  readonly screens: ReadonlyMap<string, ScreenEntry>;
}

export function MainMenu({ screens }: MenuProps): VNode {
  const [showsSettings, showSettings] = useState(false);
  const [featured, ...others] = catalogue();
  return (
    <div class="menu">
      <header class="menu-head">
        <h1>
          <svg viewBox="9 9 46 45" aria-hidden="true">
            <path d="M32 9 55 38v11L32 24 9 49V38z" fill="var(--brass)" />
            <path d="m32 35 9 10-9 10-9-10z" fill="currentColor" />
          </svg>
          {APP_NAME}
        </h1>
        <IconButton icon="gear" label="Settings" onClick={() => showSettings(true)} />
      </header>
      <main class="menu-games">
        {featured && <Featured card={featured} />}
        <ScreenLinks screens={screens} />
        <div class="menu-cards">
          {others.map((card) => (
            <Card key={card.id} card={card} />
          ))}
        </div>
      </main>
      <footer class="menu-foot">
        <a href="#/credits">Credits</a>
      </footer>
      {showsSettings && <SettingsDialog onClose={() => showSettings(false)} />}
    </div>
  );
}

function Featured({ card }: { readonly card: GameCard }): VNode {
  const { id, rulesets = {}, quickRuleset } = card;
  const link = (screen: string, ruleset: string | undefined): string =>
    withQuery(`#/${screen}/${id}`, { ruleset });
  const others = Object.keys(rulesets).filter((ruleset) => ruleset !== quickRuleset);
  return (
    <section class="menu-featured">
      <img src={card.art} alt="" />
      {card.tagline && <p class="eyebrow">{card.tagline}</p>}
      <h2>{card.title}</h2>
      <p class="menu-blurb">{card.blurb}</p>
      <div class="row">
        <a class="button button-primary button-large" href={link("play", quickRuleset)}>
          <Icon icon="play" />
          Quick match
        </a>
        <a class="button button-large" href={link("setup", quickRuleset)}>
          Custom match
        </a>
        {others.map((ruleset) => (
          <a key={ruleset} class="button button-large" href={link("play", ruleset)}>
            {rulesets[ruleset]}
          </a>
        ))}
      </div>
      <Continue />
    </section>
  );
}

function Continue(): VNode {
  // Without storage there is nothing to continue. The first autosave says what is wrong.
  const saves = useAsync(() => listEntries("autosave", "save"));
  const latest = saves.status === "ready" ? saves.value.at(0) : undefined;
  return (
    <div class="row menu-continue">
      {latest && (
        <a class="button" href="#/continue">
          <Icon icon="forward" />
          Continue
          <span class="muted">{describeProgress(latest)}</span>
        </a>
      )}
    </div>
  );
}

function ScreenLinks({ screens }: MenuProps): VNode {
  return (
    <nav class="menu-links" aria-label="More">
      {[...screens].map(
        ([name, { menu }]) =>
          menu && (
            <a key={name} class="button button-ghost" href={`#/${name}`}>
              <Icon icon={menu.icon} />
              {menu.label}
            </a>
          ),
      )}
    </nav>
  );
}

function Card({ card }: { readonly card: GameCard }): VNode {
  return (
    <a class="menu-card" href={withQuery(`#/setup/${card.id}`, { ruleset: card.quickRuleset })}>
      <img src={card.art} alt="" />
      <h2>{card.title}</h2>
      <p class="muted">{card.blurb}</p>
    </a>
  );
}
